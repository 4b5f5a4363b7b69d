mistake-on-right-option:
  en: The right option cannot stand for a mistake. Remove `mistake` or `right`.
  ar: لا يصح أن يمثّل الخيار الصحيح خطأً. احذف `mistake` أو `right`.
options-and-example:
  en: A question has either `options` to choose from or an `example` to work out, not both.
  ar: للسؤال إما خيارات `options` يُختار منها، وإما مثال `example` يُحسب، ولا يجتمعان.
answer-by-language:
  en: The example @name has a different perplexity in each language, so the question has no one answer.
  ar: تختلف حيرة المثال @name باختلاف اللغة، فليس للسؤال جواب واحد.
