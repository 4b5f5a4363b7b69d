// A phone hides its Print command deep in a menu.
"use strict";

document.getElementById("print").addEventListener("click", () => print());
