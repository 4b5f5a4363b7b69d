title: {en: N-gram lab, ar: مختبر متتاليات الكلمات}
lede:
  en: Train a model on one text, test it on another, and see where every probability comes from.
  ar: درّب نموذج متتاليات كلمات (n-gram) على نص، وقِس حيرته (perplexity) على نص آخر، وشاهد من أين يأتي كل احتمال.
examples: {en: Examples, ar: أمثلة}
example-four-en: {en: Four English sentences, ar: أربع جمل إنجليزية}
example-four-ar: {en: Four Arabic sentences, ar: أربع جمل عربية}
example-kitchen-en: {en: A longer English text, ar: نص إنجليزي أطول}
example-kitchen-ar: {en: A longer Arabic text, ar: نص عربي أطول}

train: {en: Training text, ar: نص التدريب}
test: {en: Test text, ar: نص الاختبار}
source-train: {en: Source of the training text, ar: مصدر نص التدريب}
source-test: {en: Source of the test text, ar: مصدر نص الاختبار}
typed: {en: Type or paste, ar: اكتب أو الصق}
hold-out: {en: Hold out a share, ar: جزء محجوز}
hold_out: {en: Share of the training text, ar: نسبته من نص التدريب}
pasted: {en: The pasted text, ar: النص الملصق}
file: {en: Open a file, ar: افتح ملفًا}
file-hint:
  en: Plain text, up to @megabytes MB for both texts together
  ar: نص عادي، والحد الأقصى للنصين معًا @megabytes ميغابايت
held:
  en: This text is held in the server’s memory for this page alone, and is gone within @minutes minutes of its last use.
  ar: يبقى هذا النص في ذاكرة الخادم لهذه الصفحة وحدها، ويُمحى خلال @minutes دقيقة من آخر استعمال.
submit: {en: Work it out, ar: احسب الحيرة}

more: {en: More settings, ar: إعدادات أخرى}
group-counting: {en: Markers and vocabulary, ar: رموز الحدود والمفردات}
group-reading: {en: Reading the text, ar: قراءة النص}
tokens: {en: Tokens, ar: الرموز (tokens)}
score_end: {en: Score `</s>`, ar: احسب احتمال `</s>`}
count_start: {en: Count `<s>` in $N$, ar: عُدَّ `<s>` ضمن $N$}
vocabulary_size: {en: Your own $V$, ar: قيمة أخرى لـ$V$}
min_count: {en: Least count, ar: أدنى تكرار}
max_words: {en: Most words, ar: أقصى عدد للكلمات}
cut-off-hint:
  en: A training word that is rarer than the least count, or not among that many of the commonest, becomes `<UNK>`.
  ar: كل كلمة في نص التدريب يقل تكرارها عن الحد الأدنى، أو تقع خارج ذلك العدد من أشيع الكلمات، تصير `<UNK>`.
k: {en: $k$ to add, ar: المقدار المضاف $k$}
discount: {en: Discount $D$, ar: الخصم $D$}
weights: {en: Interpolation weights, ar: أوزان الاستيفاء}
weights-hint:
  en: Give the uniform model’s weight and then each order’s, such as `0.1 0.3 0.6` for a bigram. Left blank, they are equal.
  ar: اكتب وزن النموذج المنتظم ثم وزن كل رتبة، مثل `0.1 0.3 0.6` للنموذج الثنائي. وإن تُرك الحقل فارغًا تساوت الأوزان.
fold_alef: {en: Fold alef, ar: اقرأ أ وإ وآ ألفًا}
fold_ya: {en: Fold ya, ar: اقرأ ى ياءً}
fold_ta_marbuta: {en: Fold ta marbuta, ar: اقرأ ة هاءً}

in-field: {en: "**@field:** @cause", ar: "**في حقل @field:** @cause"}
progress: {en: Progress, ar: سير العمل}
queued:
  en: Other large runs are ahead of yours. Its place in the queue is @place.
  ar: تسبق تجربتَك تجاربُ كبيرة أخرى، وترتيبها في الانتظار @place.
stage-reading: {en: Reading the text…, ar: تجري قراءة النص…}
stage-counting: {en: Counting n-grams…, ar: يجري عدّ المتتاليات…}
stage-scoring: {en: Working out probabilities…, ar: يجري حساب الاحتمالات…}
check-again: {en: Check again, ar: تحقّق من جديد}
try-again: {en: Try again, ar: حاول مرة أخرى}

n-end:
  en: "$N = @n$: the test tokens, with each sentence’s `</s>` but not its `<s>`."
  ar: "$N = @n$: رموز (tokens) نص الاختبار، ومعها `</s>` من كل جملة دون `<s>`."
n-both:
  en: "$N = @n$: the test tokens, with each sentence’s `<s>` and `</s>`."
  ar: "$N = @n$: رموز (tokens) نص الاختبار، ومعها `<s>` و`</s>` من كل جملة."
n-start:
  en: "$N = @n$: the test tokens, with each sentence’s `<s>` but not its `</s>`."
  ar: "$N = @n$: رموز (tokens) نص الاختبار، ومعها `<s>` من كل جملة دون `</s>`."
n-neither:
  en: "$N = @n$: the test tokens, with neither `<s>` nor `</s>`."
  ar: "$N = @n$: رموز (tokens) نص الاختبار، دون `<s>` و`</s>`."
v:
  en: "$V = @v$: the different training tokens (@words), with `</s>` and `<UNK>`."
  ar: "$V = @v$: حجم المفردات (vocabulary)، أي رموز التدريب المختلفة وعددها @words، ومعها `</s>` و`<UNK>`."
v-set:
  en: $V = @v$, as you set it. Smoothed probabilities add up to 1 only with $V = @usual$.
  ar: $V = @v$ كما حدّدته. ولا يكون مجموع الاحتمالات المنعَّمة 1 إلا مع $V = @usual$.
unknown:
  en: "Test tokens outside the vocabulary, read as `<UNK>`: @unknown."
  ar: "عدد رموز الاختبار الواقعة خارج المفردات، وقد قُرئت `<UNK>`: @unknown."

zeros:
  en: "**Why it is infinite.** The model gives probability 0 to @zeros of the test tokens, starting with what is listed here. Smoothing gives every n-gram a little."
  ar: "**لماذا الحيرة لا نهائية؟** عدد رموز الاختبار التي يعطيها النموذج الاحتمال 0 هو @zeros، وهذه أوائلها. والتنعيم يمنح كل متتالية نصيبًا صغيرًا."
unseen-ngram:
  en: "@ngram never occurs in training."
  ar: المتتالية @ngram لم ترد في نص التدريب.
unseen-word:
  en: "@ngram: the word @word is outside the vocabulary."
  ar: "@ngram: الكلمة @word خارج المفردات."
unseen-history:
  en: "@ngram: even its history, @history, never occurs in training. That is 0 over 0, taken as 0."
  ar: "@ngram: حتى سياقها @history لم يرد في نص التدريب، فالناتج صفر على صفر، ويُعدّ صفرًا."
use-add-one: {en: Use add-one smoothing, ar: استعمل تنعيم لابلاس}
use-kneser-ney: {en: Use Kneser-Ney, ar: استعمل كنيسر-ناي}
leaked:
  en: "**The model has seen part of its test.** Test sentences that are also in the training text: @leaked of @total, the first being number @first. That can make the perplexity look better than it is."
  ar: "**سبق للنموذج أن رأى بعض اختباره.** عدد جمل الاختبار الواردة في نص التدريب أيضًا @leaked من أصل @total، وأولاها الجملة رقم @first. وقد تبدو الحيرة بذلك أفضل من حقيقتها."
cut-off:
  en: "**A vocabulary cut-off is set.** Turning words into `<UNK>` makes the text easier to predict, so compare this result only with runs that have the same vocabulary."
  ar: "**المفردات مقلَّصة.** تحويل الكلمات إلى `<UNK>` يسهّل التنبؤ بالنص، فلا تقارن هذه النتيجة إلا بتجارب لها المفردات نفسها."
fixed-discounts:
  en: "**Fixed discounts.** The counts cannot support modified Kneser-Ney’s estimates, so it uses 0.5, 1 and 1.5 at these orders: @orders."
  ar: "**قيم خصم ثابتة.** لا تصلح التكرارات لتقدير قيم الخصم في كنيسر-ناي المعدَّل، فاستُعملت القيم 0.5 و1 و1.5 في هذه الرتب: @orders."

keep: {en: Keep to compare, ar: احتفظ بها للمقارنة}
forget: {en: Stop comparing, ar: أنهِ المقارنة}
kept:
  en: "The kept result is @perplexity (order @order, @smoothing)."
  ar: "النتيجة المحفوظة @perplexity (الرتبة @order، @smoothing)."
kept-alike:
  en: "**Comparable.** @kept Its tokens, vocabulary, markers and test text are the same as now, so the lower perplexity is the better model."
  ar: "**المقارنة سليمة.** @kept التقطيع والمفردات ورموز الحدود ونص الاختبار لم تتغير، فالنموذج الأقل حيرة هو الأفضل."
kept-leaky:
  en: "**Not a fair comparison.** @kept At least one of the two models was trained on some of the test sentences."
  ar: "**المقارنة غير عادلة.** @kept وقد تدرّب أحد النموذجين على الأقل على بعض جمل الاختبار."
kept-unlike:
  en: "**Not comparable.** @kept The lower number need not be the better model:"
  ar: "**لا تصح المقارنة.** @kept وليس الأقل حيرة هو الأفضل بالضرورة:"
differs-tokenization: {en: The text is cut into tokens differently., ar: طريقة التقطيع مختلفة.}
differs-vocabulary: {en: The vocabularies differ., ar: المفردات مختلفة.}
differs-convention: {en: Different markers count in $N$., ar: رموز الحدود المعدودة في $N$ مختلفة.}
differs-test-text: {en: The test tokens differ., ar: رموز الاختبار مختلفة.}

each-token: {en: Token by token, ar: رمزًا رمزًا}
list-hint:
  en: $c$ is a count in the training text. Select a line for its full working and the likeliest next words.
  ar: $c$ هو التكرار (count) في نص التدريب. اختر سطرًا لترى خطواته كاملة وأرجح الكلمات التالية.
heat-hint:
  en: The small number is a token’s surprisal in bits, $-\log_2 p$, and a stronger shade is a greater surprise. Select a token for its working.
  ar: العدد الصغير هو مقدار المفاجأة (surprisal) بالبتات، أي $-\log_2 p$، وكلما اشتد اللون زادت المفاجأة. اختر رمزًا لترى خطواته.
show-token: {en: Show the selected token, ar: اعرض الرمز المختار}
next-words: {en: The likeliest tokens at this point, ar: أرجح الرموز في هذا الموضع}
earlier: {en: Earlier, ar: السابق}
later: {en: Later, ar: التالي}
token-range: {en: Tokens @first to @last of @total, ar: الرموز من @first إلى @last من أصل @total}
to-perplexity: {en: From these to the perplexity, ar: من الاحتمالات إلى الحيرة}
download: {en: Download the tokens (CSV), ar: نزّل جدول الرموز}

section-reading: {en: The text as it was read, ar: النص كما قُرئ}
reading-words:
  en: A sentence ends at a line end, a full stop, a question mark or an exclamation mark. Case, punctuation, vowel marks and tatweel are dropped.
  ar: تنتهي الجملة عند نهاية السطر أو النقطة أو علامة الاستفهام أو التعجب. وتُهمل حالة الأحرف وعلامات الترقيم والتشكيل والتطويل.
reading-whitespace:
  en: Each line is a sentence, and whatever stands between spaces is a token, exactly as typed.
  ar: كل سطر جملة، وكل ما يقع بين مسافتين رمز، كما كُتب تمامًا.
reading-characters:
  en: Each line is a sentence and each character is a token. A space is shown as ␣.
  ar: كل سطر جملة، وكل حرف رمز. وتظهر المسافة بالعلامة ␣.
read-whole:
  en: "Sentences: @sentences. Tokens without markers: @tokens."
  ar: "عدد الجمل @sentences، وعدد الرموز دون رموز الحدود @tokens."
read-start:
  en: "Sentences: @sentences. Tokens without markers: @tokens. These are the first."
  ar: "عدد الجمل @sentences، وعدد الرموز دون رموز الحدود @tokens. وهذه أوائلها."

section-tables: {en: Count and probability tables, ar: جدولا التكرارات والاحتمالات}
tables:
  en: Each row is a history $h$, and each column a token $w$ that could follow it.
  ar: كل صف سياق $h$، وكل عمود رمز $w$ قد يأتي بعده.
tables-part:
  en: Each row is a history $h$, and each column a token $w$ that could follow it. This is the part that the start of the test text needs, so a row’s cells need not add up to its total.
  ar: كل صف سياق $h$، وكل عمود رمز $w$ قد يأتي بعده. وهذا هو الجزء الذي تحتاج إليه بداية نص الاختبار، فقد لا تبلغ خانات الصف مجموعه.

section-conventions: {en: "Why is my answer different?", ar: لماذا تختلف إجابتي؟}
conventions:
  en: Courses count $N$ and $V$ in different ways. Here is this same experiment under each. Find your answer, and select it to see its working.
  ar: تختلف المقررات في حساب $N$ و$V$، وهذه نتيجة التجربة نفسها بكل طريقة. ابحث عن إجابتك، واخترها لترى خطواتها.
conventions-more:
  en: Not there? Check the order, the smoothing, and the text as it was read. Over several sentences, pool all the tokens; do not average the sentences’ perplexities.
  ar: لم تجدها؟ راجع الرتبة والتنعيم والنص كما قُرئ. وإذا تعددت الجمل فاحسب على رموزها كلها معًا، ولا تأخذ متوسط حيرة الجمل.
with-end: {en: with `</s>`, ar: مع `</s>`}
with-start: {en: with `<s>`, ar: مع `<s>`}
with-both: {en: with both markers, ar: مع رمزَي الحدود}
with-neither: {en: with no marker, ar: بلا رموز حدود}
any-v: {en: Any $V$, ar: أي قيمة لـ$V$}
rule-words: {en: words only, ar: الكلمات وحدها}
rule-end: {en: with `</s>`, ar: مع `</s>`}
rule-end-unknown: {en: with `</s>` and `<UNK>`, ar: مع `</s>` و`<UNK>`}
rule-start-end-unknown: {en: with `<s>` too, ar: مع `<s>` أيضًا}
rule-custom: {en: as you set it, ar: كما حدّدته}

section-samples: {en: Sentences that the model writes, ar: جمل يولّدها النموذج}
samples:
  en: Each token is drawn at random with the model’s own probabilities. The same seed always gives the same sentences.
  ar: يُسحب كل رمز عشوائيًا وفق احتمالات النموذج. والبذرة (seed) نفسها تعطي الجمل نفسها دائمًا.
seed: {en: Seed, ar: البذرة}
generate: {en: Generate, ar: ولّد الجمل}

section-sweep: {en: Every order and smoother, ar: كل الرتب وطرق التنعيم}
sweep:
  en: A higher order tends to fit the training text better, but only the test text shows whether it predicts better. The legend gives the values at order @order. A curve stops where it becomes infinite, and a lone ring at the top stands for ∞.
  ar: تلائم الرتبة الأعلى نص التدريب أكثر في الغالب، لكن نص الاختبار وحده يبيّن هل تحسّن التنبؤ. يعرض مفتاح الرسم القيم عند الرتبة @order، وينقطع المنحنى حيث تصير الحيرة لا نهائية، وتدل عليها حلقة منفردة في الأعلى.
sweep-table:
  en: On the test text, with the training text beneath
  ar: على نص الاختبار، وتحتها القيمة على نص التدريب
sweep-fixed:
  en: A star marks fixed discounts, used where the counts could not support an estimate.
  ar: تدل النجمة على قيم خصم ثابتة استُعملت حيث لم تصلح التكرارات للتقدير.

section-logs: {en: The log route and checks, ar: طريق اللوغاريتمات والتحقق}
