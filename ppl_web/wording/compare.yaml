title: {en: Compare models, ar: قارن بين النماذج}
lede:
  en: Give two to four models the same test text. The lowest perplexity wins, if the contest is fair.
  ar: اختبر من نموذجين إلى أربعة على نص واحد. يفوز صاحب أدنى حيرة (perplexity)، بشرط أن تكون المقارنة عادلة.
model-a: {en: Model A, ar: النموذج A}
model-b: {en: Model B, ar: النموذج B}
model-c: {en: Model C, ar: النموذج C}
model-d: {en: Model D, ar: النموذج D}
named: {en: "@name", ar: "@name"}
values: {en: "@model: its numbers", ar: "@model: أعداده"}
form: {en: "@start, @unit", ar: "@start، @unit"}
tokens: {en: "Tokens, $N$", ar: "$N$، عدد الرموز"}
name: {en: Name (optional), ar: الاسم (اختياري)}
more: {en: A third and a fourth model, ar: نموذج ثالث ورابع}
hint:
  en: Type or paste as in the calculator. Only a whole text’s probability needs $N$. A model left blank is left out.
  ar: اكتب أو الصق كما في الحاسبة. لا يلزم عدد الرموز (tokens) إلا مع احتمال النص كاملًا. والنموذج الفارغ لا يدخل المقارنة.
submit: {en: Compare, ar: قارن}

conditions:
  en: Is it fair? Numbers cannot show these five conditions, so untick any that does not hold.
  ar: هل المقارنة عادلة؟ لا تكشف الأعداد هذه الشروط الخمسة، فأزل العلامة عن كل شرط لا يتحقق.
why:
  en: "[Why each condition matters](/lessons/fair-comparison)"
  ar: "[لماذا يلزم كل شرط؟](/lessons/fair-comparison)"
vocabulary:
  en: The same vocabulary, and the same handling of `<UNK>`
  ar: المفردات (vocabulary) نفسها، والمعاملة نفسها للرمز `<UNK>`
tokenization: {en: The same tokenization, ar: التقطيع (tokenization) نفسه}
markers:
  en: The same rule for counting `<s>` and `</s>`
  ar: القاعدة نفسها في عدّ `<s>` و`</s>`
text: {en: The same test set, ar: مجموعة الاختبار (test set) نفسها}
unseen: {en: No test text was used in training, ar: لم يدخل شيء من نص الاختبار في التدريب}

vocabulary-fails:
  en: The vocabularies differ. A smaller one turns hard words into an easy `<UNK>`, which lowers perplexity without a better model.
  ar: المفردات مختلفة. فالمفردات الأصغر تحوّل الكلمات الصعبة إلى رمز سهل هو `<UNK>`، فتنخفض الحيرة دون أن يتحسن النموذج.
tokenization-fails:
  en: The tokenizations differ. Perplexity is per token, and guessing a piece of a word is not the same task as guessing a word.
  ar: التقطيع مختلف. فالحيرة تُحسب لكل رمز، وتخمين جزء من كلمة ليس كتخمين كلمة كاملة.
markers-fails:
  en: The markers are counted differently. That changes $N$, and with it the perplexity of the very same model.
  ar: رموز الحدود تُعدّ بطرق مختلفة. وهذا يغيّر $N$، فتتغير معه الحيرة والنموذج هو هو.
text-fails:
  en: The test sets differ. The lower figure may only mean an easier text.
  ar: مجموعات الاختبار مختلفة. فقد لا يعني العدد الأدنى إلا أن النص أسهل.
unseen-fails:
  en: Test text was used in training. A model that has seen the answers is being scored on its memory.
  ar: دخل نص الاختبار في التدريب. والنموذج الذي رأى الإجابات يُقاس حفظه لا تنبؤه.
n-differs:
  en: $N$ differs. One text, cut and counted in one way, has one $N$, so check the test text, the tokenization and the markers.
  ar: قيمة $N$ مختلفة. والنص الواحد إذا قُطّع وعُدّ بطريقة واحدة كان له $N$ واحد، فراجع نص الاختبار والتقطيع ورموز الحدود.

winner:
  en: "@names wins, given the five conditions: it has the lowest perplexity."
  ar: "ما دامت الشروط الخمسة متحققة فالفائز هو @names، لأن حيرته هي الأدنى."
tie:
  en: "A tie: @names share the lowest perplexity on this text."
  ar: "تعادل: يتساوى @names في أدنى حيرة على هذا النص."
and: {en: "@first and @second", ar: "@first و@second"}
unfair:
  en: "No winner: these perplexities cannot be compared."
  ar: "لا فائز: لا تصح المقارنة بين قيم الحيرة هذه."
impossible:
  en: "No winner: every model gave this text probability 0, and one infinite perplexity is no better than another."
  ar: "لا فائز: كل نموذج أعطى هذا النص الاحتمال صفرًا، ولا فضل لحيرة لا نهائية على أخرى."
infinite-last:
  en: A model that gave the text probability 0 has infinite perplexity, and comes last however well it did on the other tokens.
  ar: النموذج الذي أعطى النص الاحتمال صفرًا حيرته لا نهائية، فيأتي أخيرًا مهما أجاد في بقية الرموز.
too-close:
  en: Some of these values differ only beyond the digits shown. The order comes from the exact values.
  ar: بعض هذه القيم لا يختلف إلا في منازل تلي الأرقام المعروضة، والترتيب مأخوذ من القيم الدقيقة.
n-unknown:
  en: A mean loss does not show its $N$. Enter it to have that checked too.
  ar: لا يكشف متوسط الخسارة (loss) قيمة $N$، فأدخلها لنتحقق منها أيضًا.
factors-differ:
  en: "**Take care.** The values of $N$ agree, but the lists differ in length. Check that every model scored the same tokens."
  ar: "**انتبه.** قيم $N$ متفقة، لكن القوائم مختلفة الطول. تحقق من أن كل نموذج قدّر احتمالات الرموز نفسها."
tokens-differ:
  en: "**Take care.** Token @position is @first for one model and @second for another. Check that the text and its tokenization are the same."
  ar: "**انتبه.** الرمز رقم @position هو @first عند نموذج و@second عند آخر. تحقق من أن النص واحد وتقطيعه واحد."
too-few:
  en: Enter at least two models to compare them.
  ar: أدخل نموذجين على الأقل لتقارن بينهما.
refused: {en: "**@model:** @cause", ar: "**في @model:** @cause"}
n: {en: $N = @n$, ar: $N = @n$}
no-n: {en: $N$ not given, ar: $N$ غير معطى}
place-1: {en: First, ar: الأول}
place-2: {en: Second, ar: الثاني}
place-3: {en: Third, ar: الثالث}
place-4: {en: Fourth, ar: الرابع}
