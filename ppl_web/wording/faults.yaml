unreadable:
  en: "The file cannot be read as text."
  ar: "تعذّرت قراءة الملف نصًا."
too-large:
  en: The file is too large. The limit is @limit KB.
  ar: الملف أكبر من المسموح به. الحد الأقصى @limit كيلوبايت.
too-deep:
  en: The YAML is nested too deeply. The limit is @limit levels.
  ar: تداخل YAML أعمق من المسموح به. أقصى عدد للمستويات @limit.
bad-name:
  en: A lesson’s file name is its address, so use only small Latin letters, digits and hyphens.
  ar: من اسم ملف الدرس يُبنى رابطه، فاقتصر فيه على الحروف اللاتينية الصغيرة والأرقام والشَّرطات.
bad-yaml:
  en: "This is not valid YAML: @problem. Text that holds a colon, or starts with `@`, `*` or `[`, needs single quotes or a `|` block."
  ar: "هذه ليست صيغة YAML صحيحة: @problem. النص الذي فيه نقطتان رأسيتان، أو يبدأ بالعلامة `@` أو `*` أو `[`، يحتاج إلى علامتي اقتباس مفردتين أو كتلة `|`."
tab-indent:
  en: This line is indented with a tab. YAML allows only spaces there.
  ar: في بداية هذا السطر محرف جدولة (Tab)، ولا تقبل YAML في الإزاحة إلا المسافات.
non-breaking-space:
  en: This line has a non-breaking space before or after its key, as text copied from a page often does. Type an ordinary space in its place.
  ar: في هذا السطر مسافة غير فاصلة (non-breaking space) قبل المفتاح أو بعده، وهذا شائع في النص المنسوخ من صفحة. اكتب مكانها مسافة عادية.
alias:
  en: YAML aliases are not read. If this is text that starts with `*` or `&`, put it in single quotes.
  ar: أسماء YAML المستعارة غير مدعومة. إن كان هذا نصًا يبدأ بالعلامة `*` أو `&` فضعه بين علامتي اقتباس مفردتين.
comment-in-text:
  en: "YAML drops everything from ` #` to the end of the line as a comment. Put the text in single quotes, or the comment on its own line."
  ar: "تُسقط YAML كل ما بعد ` #` حتى آخر السطر لأنها تعدّه تعليقًا. ضع النص بين علامتي اقتباس مفردتين، أو ضع التعليق في سطر مستقل."
backslash-in-quotes:
  en: Inside double quotes YAML reads @item as an escape, which corrupts the maths. Use single quotes or a `|` block.
  ar: تعدّ YAML ما كان مثل @item محرفًا خاصًا إذا وقع بين علامتي اقتباس مزدوجتين، فتفسد الصيغة. استخدم علامتين مفردتين أو كتلة `|`.
direction-mark:
  en: An invisible direction mark stands in or before the key @key. Delete it, or type the key again.
  ar: في المفتاح @key أو قبله علامة اتجاه خفية. احذفها أو أعد كتابة المفتاح.
duplicate-key:
  en: The key @key is a duplicate; it is already on line @line.
  ar: المفتاح @key مكرر، فقد ورد في السطر رقم @line.
unknown-key:
  en: "The key @key is unknown here. The keys are: @known."
  ar: "المفتاح @key غير معروف هنا. المفاتيح المتاحة: @known."
unknown-choice:
  en: "@item is unknown here. The choices are: @choices."
  ar: "@item غير معروف هنا. الخيارات المتاحة: @choices."
missing-key:
  en: The key @key is missing.
  ar: المفتاح @key مفقود.
missing-language:
  en: The language @key is missing. All text needs both `en` and `ar`.
  ar: اللغة @key مفقودة. كل نص يحتاج إلى `en` و`ar` معًا.
expected-text: {en: Text is expected here., ar: المطلوب هنا نص.}
expected-list: {en: "A list is expected here, with `-` before each item.", ar: المطلوب هنا قائمة تسبق كلَّ عنصر فيها العلامة `-`.}
expected-mapping: {en: Keys with values are expected here., ar: المطلوب هنا مفاتيح وقيم.}
bad-id:
  en: "@item cannot be an id. Use small Latin letters, digits and hyphens."
  ar: لا يصلح @item معرّفًا. استخدم الحروف اللاتينية الصغيرة والأرقام والشَّرطات.
bad-value-name:
  en: "@item cannot be a name. Start with a small Latin letter, and go on with letters, digits or `_`."
  ar: لا يصلح @item اسمًا. ابدأ بحرف لاتيني صغير، وأكمل بحروف أو أرقام أو `_`.
duplicate-id:
  en: "@item is a duplicate: this lesson already uses it."
  ar: "@item مكرر: سبق استخدامه في هذا الدرس."
bad-maths:
  en: "This is bad maths: @problem."
  ar: "في الصيغة الرياضية خطأ: @problem."
unclosed-maths:
  en: A `$` opens maths that is never closed. For a dollar sign, put a backslash before it.
  ar: فُتحت صيغة رياضية بالعلامة `$` ولم تُغلق. إن أردت علامة الدولار فضع قبلها شرطة مائلة عكسية.
unknown-reference:
  en: No example or control gives a value named @name.
  ar: لا يوجد مثال أو أداة تحكم تعطي قيمة باسم @name.
text-in-maths:
  en: "@name cannot stand here. Only a number can stand inside maths, and not inside a command for text."
  ar: "لا يصح وضع @name هنا. لا تقبل الصيغة الرياضية إلا عددًا، بشرط ألا يقع داخل أمر من أوامر النص."
not-numeric:
  en: "@name must be a number here."
  ar: يجب أن يكون @name عددًا هنا.
bad-input:
  en: "This cannot be computed. @cause"
  ar: "تعذّر الحساب. @cause"
no-source:
  en: "An example needs one of these keys: @known."
  ar: "يحتاج المثال إلى أحد هذه المفاتيح: @known."
no-working:
  en: "@name is not an example with a working to show."
  ar: "@name ليس مثالًا له خطوات تُعرض."
contradicted:
  en: The expected @name is @expected, but the computation gives @actual.
  ar: القيمة المتوقعة لـ@name هي @expected، لكن الحساب يعطي @actual.
dead-link:
  en: The link to @target is dead.
  ar: الرابط @target لا يؤدي إلى شيء.
no-right-answer:
  en: "This question has no right answer. Mark one option with `right: yes`."
  ar: "ليس لهذا السؤال إجابة صحيحة. ضع `right: yes` في أحد الخيارات."
many-right-answers:
  en: This question has more than one right answer.
  ar: لهذا السؤال أكثر من إجابة صحيحة.
too-few:
  en: "@key needs at least @least."
  ar: أقل عدد من العناصر في @key هو @least.
bad-slider:
  en: A slider needs `min` below `max`, at most @limit steps between them, and a `value` on one of the steps.
  ar: يحتاج شريط التمرير إلى `min` أصغر من `max`، وإلى خطوات بينهما لا يزيد عددها على @limit، وإلى `value` تقع على إحدى الخطوات.
no-lessons:
  en: This folder holds no `.yaml` lesson files.
  ar: ليس في هذا المجلد ملفات دروس بامتداد `.yaml`.
