perplexity: {en: Perplexity, ar: الحيرة}
inverse-probability: {en: Each token’s $1/p$, ar: قيمة $1/p$ لكل رمز}
# Charts have such a scale long before the course teaches logs.
log-scale: {en: equal steps multiply, ar: تدريج بالضرب لا بالجمع}
update: {en: Update, ar: حدّث}
fan:
  en: A fan of equally likely branches, @number in all, of which the text takes one.
  ar: مروحة من فروع متساوية الاحتمال عددها @number، يسلك النص واحدًا منها.
taken: {en: Chance of the branch taken, ar: احتمال الفرع المسلوك}
surprisal: {en: Each token’s surprisal in bits, ar: مقدار مفاجأة كل رمز بالبت}
first-tokens:
  en: The first @shown of @total tokens are shown. All are in the result.
  ar: نعرض أوائل الرموز، وعددها @shown من أصل @total. والرموز كلها داخلة في الناتج.
counted:
  en: Above each token is its place in the counting, and below it its probability.
  ar: فوق كل رمز ترتيبه في العدّ، وتحته احتماله.
supported: {en: Supported, ar: مدعوم}
unsupported: {en: Not supported, ar: غير مدعوم}
sorted-right: {en: "**Right.** @why", ar: "**إجابة صحيحة.** @why"}
sorted-wrong: {en: "**Not quite.** @why", ar: "**إجابة غير صحيحة.** @why"}
as-read: {en: "The start of the test text, as the model reads it", ar: بداية نص الاختبار كما يقرؤها النموذج}
to-lab: {en: Open this experiment in the lab, ar: افتح هذه التجربة في المختبر}
