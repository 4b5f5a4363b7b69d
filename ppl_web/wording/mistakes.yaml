no-flip: {en: Forgot to flip, ar: نسيان القلب}
no-flip-why:
  en: The probability was never flipped; with logs, the minus sign was lost. Flip it, since a perplexity is never below 1.
  ar: لم يُقلب الاحتمال، ويقابل ذلك في اللوغاريتمات إغفال إشارة السالب. اقلبه، فالحيرة لا تقل عن 1 أبدًا.
no-root: {en: Forgot the root, ar: نسيان الجذر}
no-root-why:
  en: This is $1/P(W)$, a figure for the whole text. Take its $N$th root, or divide the log by $N$, to get a figure for one token.
  ar: هذا هو $1/P(W)$، وهو يخص النص كله. خذ جذره النوني، أو اقسم اللوغاريتم على $N$، لتحصل على نصيب الرمز الواحد.
raw-probability: {en: Stopped at the probability, ar: التوقف عند الاحتمال}
raw-probability-why:
  en: This is $P(W)$ itself. Two steps remain, the flip and then the $N$th root.
  ar: هذا هو الاحتمال $P(W)$ نفسه. بقيت خطوتان، هما القلب ثم الجذر النوني.
square-root: {en: Took a square root, ar: أخذ الجذر التربيعي}
square-root-why:
  en: A calculator’s root key is the square root, which suits only two tokens. Raise to the power $1/N$ instead.
  ar: زر الجذر في الآلة الحاسبة يعطي الجذر التربيعي، وهو لا يصلح إلا لرمزين. ارفع العدد إلى الأس $1/N$.
divide-by-n: {en: Divided instead of taking the root, ar: القسمة بدل الجذر}
divide-by-n-why:
  en: Dividing by $N$ undoes adding. The probabilities were multiplied, and it takes the $N$th root to undo that.
  ar: القسمة على $N$ تلغي أثر الجمع. أما الاحتمالات فقد ضُربت، ولا يلغي أثر ضربها إلا الجذر النوني.
order-as-root: {en: Used the model’s order as N, ar: الخلط بين رتبة النموذج وعدد الرموز}
order-as-root-why:
  en: The n of n-gram says how many words one prediction involves. The root counts the predictions, one for each scored token.
  ar: رتبة النموذج، أي n في n-gram، هي عدد الكلمات في التنبؤ الواحد. أما درجة الجذر فهي عدد التنبؤات، ولكل رمز تنبؤ واحد.
vocabulary-as-root: {en: Used the vocabulary size as N, ar: الخلط بين حجم المفردات وعدد الرموز}
vocabulary-as-root-why:
  en: $V$ is how many options the model chooses from. The root counts how many times it had to choose.
  ar: حجم المفردات $V$ هو عدد الخيارات التي يختار النموذج من بينها. أما درجة الجذر فهي عدد المرات التي اختار فيها.
n-plus-one: {en: Counted the start marker, ar: عدّ رمز البداية}
n-plus-one-why:
  en: $N$ is one too many for each sentence. The start marker `<s>` is given and not predicted, so it has no factor and is not counted here.
  ar: في $N$ رمز زائد عن كل جملة. رمز البداية `<s>` معطى ولا يتنبأ به النموذج، فلا عامل له ولا نعدّه هنا.
n-minus-one: {en: Left the end marker out of N, ar: إغفال رمز النهاية في العدّ}
n-minus-one-why:
  en: $N$ is one too few for each sentence. Every factor counts, and that includes the one for the end marker `</s>`.
  ar: ينقص $N$ رمزًا عن كل جملة. كل عامل يدخل في العدّ، ومن ذلك عامل رمز النهاية `</s>`.
answer-n: {en: Gave the number of tokens, ar: الإجابة بعدد الرموز}
answer-n-why:
  en: This is $N$, the length of the text. It only says which root to take.
  ar: هذا هو طول النص $N$، ودوره أن يحدد درجة الجذر فحسب.
answer-vocabulary-size: {en: Gave the vocabulary size, ar: الإجابة بحجم المفردات}
answer-vocabulary-size-why:
  en: $V$ is what a uniform model scores. This model is not uniform, so work from the probabilities that it gave.
  ar: حجم المفردات $V$ هو حيرة النموذج المنتظم. وهذا النموذج غير منتظم، فاحسب من الاحتمالات التي أعطاها.
highest-is-best: {en: Took the highest as best, ar: تفضيل الحيرة الأعلى}
highest-is-best-why:
  en: This is the highest perplexity, which belongs to the model that was most surprised. Lower is better.
  ar: هذه أعلى حيرة، وصاحبها أكثر النماذج تفاجؤًا بالنص. الأقل هو الأفضل.

mean-of-inverses: {en: Averaged the flipped probabilities, ar: حساب متوسط المقلوبات}
mean-of-inverses-why:
  en: This is the ordinary mean of the values $1/p$. Perplexity is their geometric mean, so multiply them and take the $N$th root.
  ar: هذا هو المتوسط الحسابي لقيم $1/p$. أما الحيرة فهي متوسطها الهندسي (geometric mean)، فاضربها ثم خذ الجذر النوني.
inverse-of-mean: {en: Flipped the average probability, ar: قلب متوسط الاحتمالات}
inverse-of-mean-why:
  en: Averaging the probabilities lets the easy tokens hide the hard ones. Multiply them, then flip and take the root.
  ar: في متوسط الاحتمالات تحجب الرموزُ السهلة الرموزَ الصعبة. اضرب الاحتمالات، ثم اقلب الناتج وخذ جذره.
sum-not-product: {en: Added the probabilities, ar: جمع الاحتمالات بدل ضربها}
sum-not-product-why:
  en: The text needs all of its tokens to occur, so their probabilities multiply. Only their logs are added.
  ar: لا يتحقق النص إلا بورود رموزه كلها، ولذلك تُضرب احتمالاتها. والجمع للوغاريتماتها وحدها.
drop-end-marker: {en: Dropped the last token, ar: إسقاط الرمز الأخير}
drop-end-marker-why:
  en: The last factor is missing from both the product and $N$. The model predicts the end marker `</s>` like any word, so keep it.
  ar: سقط العامل الأخير من حاصل الضرب ومن $N$ معًا. النموذج يتنبأ برمز النهاية `</s>` كما يتنبأ بأي كلمة، فلا تسقطه.
skip-zeros: {en: Skipped a zero, ar: تجاهل الاحتمال الصفري}
skip-zeros-why:
  en: A token with probability 0 cannot be left out. It makes the whole product 0, and the perplexity infinite.
  ar: لا يجوز إسقاط رمز احتماله صفر. فهو يجعل حاصل الضرب كله صفرًا، والحيرة لا نهائية.
unused-zero: {en: Counted a zero that never occurs, ar: احتساب صفر لم يرد في النص}
unused-zero-why:
  en: Only the tokens of the test text give factors. A word with probability 0 does no harm until it occurs.
  ar: لا تأتي العوامل إلا من رموز نص الاختبار. فالكلمة التي احتمالها صفر لا تضر ما دامت لم ترد فيه.
mean-of-perplexities: {en: Averaged the perplexities, ar: حساب متوسط قيم الحيرة}
mean-of-perplexities-why:
  en: The perplexity of a whole is not the mean of its sentences’ or batches’. Pool all the tokens, and take one root.
  ar: حيرة النص كله ليست متوسط حيرة جمله أو دفعاته. ضُمّ الرموز كلها، وخذ جذرًا واحدًا.

ln-then-2: {en: "Natural logs, then a power of 2", ar: لوغاريتم طبيعي ثم قوة للعدد 2}
ln-then-2-why:
  en: A log is undone only by its own base. A mean in nats comes from natural logs, so raise $e$ to it, not 2.
  ar: لا يلغي اللوغاريتمَ إلا أساسُه. والمتوسط المقيس بالنات (nat) آتٍ من لوغاريتمات طبيعية، فاجعله أسًّا للعدد $e$، لا للعدد 2.
log2-then-e: {en: "Base-2 logs, then a power of e", ar: لوغاريتم للأساس 2 ثم قوة للعدد e}
log2-then-e-why:
  en: A log is undone only by its own base. A mean in bits comes from base-2 logs, so raise 2 to it, not $e$.
  ar: لا يلغي اللوغاريتمَ إلا أساسُه. والمتوسط المقيس بالبت (bit) آتٍ من لوغاريتمات للأساس 2، فاجعله أسًّا للعدد 2، لا للعدد $e$.
log10-then-e: {en: "Base-10 logs, then a power of e", ar: لوغاريتم للأساس 10 ثم قوة للعدد e}
log10-then-e-why:
  en: These logs are in base 10, as a calculator’s log key is. Raise 10 to the mean loss, or use ln throughout.
  ar: هذه لوغاريتمات للأساس 10، وهو أساس الزر log في الآلة الحاسبة. اجعل متوسط الخسارة أسًّا للعدد 10، أو استخدم ln من البداية.
stop-at-bits: {en: Stopped at the bits, ar: التوقف عند البتات}
stop-at-bits-why:
  en: This is the cross-entropy $H$, in bits per token. One step remains, as the perplexity is $2^H$.
  ar: هذه هي الإنتروبيا المتقاطعة (cross-entropy) $H$ بالبت لكل رمز. بقيت خطوة واحدة، فالحيرة تساوي $2^H$.
stop-at-nats: {en: Stopped at the loss, ar: التوقف عند الخسارة}
stop-at-nats-why:
  en: This is the mean loss $H$, in nats per token. One step remains, as the perplexity is $e^H$.
  ar: هذا هو متوسط الخسارة (loss) $H$ بالنات لكل رمز. بقيت خطوة واحدة، فالحيرة تساوي $e^H$.
entropy-weights: {en: Weighted each log by its probability, ar: وزن كل لوغاريتم باحتماله}
entropy-weights-why:
  en: That is the formula for the entropy of one distribution. In a text each position counts once, so every log has the same weight, $1/N$.
  ar: تلك صيغة الإنتروبيا (entropy) لتوزيع واحد. أما في النص فكل موضع يُحسب مرة واحدة، فللوغاريتمات كلها وزن واحد هو $1/N$.
model-entropy: {en: Used the model’s own entropy, ar: استخدام إنتروبيا النموذج نفسه}
model-entropy-why:
  en: This ignores the test text. Average the logs of the tokens that really occur, which gives the cross-entropy.
  ar: هذا الحساب يتجاهل نص الاختبار. خذ متوسط لوغاريتمات الرموز التي وردت فعلًا لتحصل على الإنتروبيا المتقاطعة (cross-entropy).
mean-of-losses: {en: Gave the batches equal weight, ar: التسوية بين الدفعات في الوزن}
mean-of-losses-why:
  en: A longer batch must count for more. Multiply each mean loss by its tokens, add, and divide by all the tokens.
  ar: للدفعة الأطول وزن أكبر. اضرب متوسط خسارة كل دفعة في عدد رموزها، ثم اجمع النواتج واقسم على عدد الرموز كلها.

divide-by-all-bigrams: {en: Divided by all the bigrams, ar: القسمة على عدد الثنائيات كلها}
divide-by-all-bigrams-why:
  en: That gives a pair’s share of the whole corpus. A conditional probability divides by the count of the pair’s first word.
  ar: هذا يعطي نصيب الثنائية (bigram) من المدونة النصية كلها. أما الاحتمال الشرطي فنقسم فيه على تكرار كلمتها الأولى.
divide-by-sentences: {en: Divided by the number of sentences, ar: القسمة على عدد الجمل}
divide-by-sentences-why:
  en: That is right only after `<s>`, which occurs once a sentence. Divide each pair’s count by the count of its own first word.
  ar: لا يصح ذلك إلا بعد `<s>`، لأنه يرد مرة في كل جملة. اقسم تكرار كل ثنائية (bigram) على تكرار كلمتها الأولى.
wrong-vocabulary: {en: Used a different V, ar: الخطأ في حجم المفردات}
wrong-vocabulary-why:
  en: Here $V$ counts the different training words, plus `</s>` and `<UNK>`. It leaves out `<s>`, which is never predicted.
  ar: يشمل $V$ هنا كلمات التدريب المختلفة، ومعها `</s>` و`<UNK>`. ولا يشمل `<s>` لأن النموذج لا يتنبأ به أبدًا.
k-not-kv: {en: Added k where kV belongs, ar: إضافة k في موضع kV}
k-not-kv-why:
  en: Each of the $V$ possible next words gains $k$, so the denominator grows by $kV$. With add-one, that is $V$ and not 1.
  ar: كل كلمة تالية ممكنة يزيد تكرارها بمقدار $k$، وعددها $V$، فيزيد المقام بمقدار $kV$. وفي تنعيم لابلاس يزيد بمقدار $V$، لا 1.
v-not-kv: {en: Added V where kV belongs, ar: إضافة V في موضع kV}
v-not-kv-why:
  en: Adding $V$ to the denominator is right only when $k = 1$. Each word gains $k$, so add $kV$.
  ar: لا تصح إضافة $V$ إلى المقام إلا إذا كان $k = 1$. كل كلمة يزيد تكرارها بمقدار $k$، فأضف $kV$.
no-smoothing: {en: Did not smooth, ar: إغفال التنعيم}
no-smoothing-why:
  en: These are the raw counts. Add $k$ above the line and $kV$ below it in every factor, seen or unseen.
  ar: هذه هي التكرارات من غير تنعيم (smoothing). أضف $k$ إلى البسط و$kV$ إلى المقام في كل عامل، سواء أوردت ثنائيته في التدريب أم لم ترد.

no-flip-back: {en: Did not flip back, ar: نسيان القلب عند الرجوع}
no-flip-back-why:
  en: The perplexity to the power $N$ is $1/P(W)$. Flip it once more, since a probability is never above 1.
  ar: الحيرة مرفوعةً إلى الأس $N$ تساوي $1/P(W)$. اقلب الناتج، فالاحتمال لا يزيد على 1.
no-power: {en: Did not undo the root, ar: نسيان الرفع إلى الأس}
no-power-why:
  en: This is the probability of one typical token. The text has $N$ of them, so raise it to the power $N$.
  ar: هذا هو احتمال الرمز الواحد في المتوسط. وعدد رموز النص $N$، فارفعه إلى الأس $N$.
multiply-by-n: {en: Multiplied instead of raising, ar: الضرب بدل الرفع إلى الأس}
multiply-by-n-why:
  en: A root is undone by a power. Raise the perplexity to the power $N$, rather than multiplying it by $N$.
  ar: لا يلغي الجذرَ إلا الرفعُ إلى أس. ارفع الحيرة إلى الأس $N$ بدل أن تضربها في $N$.
divide-by-perplexity: {en: Divided by the perplexity, ar: القسمة على الحيرة}
divide-by-perplexity-why:
  en: $N$ is an exponent, so it is found with logs. Divide the log of $1/P(W)$ by the log of the perplexity.
  ar: العدد $N$ أس، فنجده باللوغاريتمات. اقسم لوغاريتم $1/P(W)$ على لوغاريتم الحيرة.
