title: {en: Worksheets, ar: أوراق العمل}
lede:
  en: Printable problems on perplexity, an answer key that explains the wrong answers, and the same set for Moodle.
  ar: مسائل في الحيرة (perplexity) جاهزة للطباعة، ومفتاح إجابات يفسّر الإجابات الخاطئة، والمجموعة نفسها لمنصة مودل (Moodle).
families: {en: Kinds of problem, ar: أنواع المسائل}
level: {en: Level, ar: المستوى}
rising: {en: Rising, ar: متدرّج}
count: {en: Problems, ar: عدد المسائل}
variants: {en: Variants, ar: عدد النسخ}
language: {en: Language, ar: اللغة}
language-both: {en: Both, ar: اللغتان}
language-en: {en: English, ar: الإنجليزية}
language-ar: {en: Arabic, ar: العربية}
seed: {en: Set number, ar: رقم المجموعة}
seed-hint:
  en: Variants ask the same things with other numbers. The same choices and set number always give the same problems.
  ar: تطرح النسخ الأسئلة نفسها بأعداد مختلفة. والاختيارات نفسها مع رقم المجموعة نفسه تعطي المسائل نفسها دائمًا.
in-field: {en: "Look at “@field”. @cause", ar: "راجع حقل «@field». @cause"}
parts: {en: Parts of this set, ar: أجزاء هذه المجموعة}
sheets: {en: Sheets, ar: الأوراق}
key: {en: Answer key, ar: مفتاح الإجابات}
moodle: {en: Moodle XML, ar: ملف مودل}
change: {en: Change, ar: تعديل}
heading: {en: Problems on perplexity, ar: مسائل في الحيرة}
variant: {en: "Set @seed, variant @number", ar: المجموعة @seed، النسخة @number}
name: {en: Name, ar: الاسم}
instructions:
  en: Show your working, and give at least three significant digits.
  ar: اكتب خطوات الحل، واكتب الناتج بثلاثة أرقام معنوية على الأقل.
answer: {en: Answer, ar: الجواب}
convention:
  en: $N$ counts the scored tokens. The end marker `</s>` is one of them, and the start marker `<s>` is not. Unless a problem gives it, $V$ counts the different training words, plus `</s>` and `<UNK>`. Accept an answer within 0.5%.
  ar: $N$ هو عدد الرموز (tokens) التي قُدّر احتمالها، ومنها رمز النهاية `</s>`، وليس منها رمز البداية `<s>`. وحجم المفردات $V$، ما لم تذكره المسألة، يشمل كلمات التدريب المختلفة ومعها `</s>` و`<UNK>`. يُقبل الجواب إذا لم يزد الفرق على 0.5%.
number: {en: "No.", ar: الرقم}
wrong-answers: {en: Common wrong answers, ar: إجابات خاطئة شائعة}
causes: {en: What causes each wrong answer, ar: أسباب الإجابات الخاطئة}
moodle-answer:
  en: Enter a decimal with at least three significant digits. If the answer is infinite, enter @infinity.
  ar: اكتب عددًا عشريًا بثلاثة أرقام معنوية على الأقل. وإذا كان الجواب لا نهائيًا فاكتب @infinity.
