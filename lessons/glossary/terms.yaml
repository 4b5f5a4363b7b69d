# Each entry: the term, its definition in `en` and `ar`, the lesson that teaches it, and `also`,
# other names that find it in a search.

perplexity:
  term:
    en: perplexity
    ar: الحيرة
  en: 'The effective number of equally likely options that a model faces at each token: $P(W)^{-1/N}$.'
  ar: 'العدد الفعّال للخيارات المتساوية الاحتمال التي يواجهها النموذج عند كل رمز: $P(W)^{-1/N}$.'
  lesson: choices
  also: PP PPL

language-model:
  term:
    en: language model
    ar: نموذج اللغة
  en: A model that gives each possible next token a probability, and so gives one to a whole text.
  ar: نموذج يعطي كل رمز تالٍ ممكن احتمالًا، فيعطي بذلك النص كله احتمالًا.
  lesson: choices
  also: LM نماذج لغوي

token:
  term:
    en: token
    ar: رمز
  en: 'One unit that a model predicts: a word, a piece of a word, a character or a marker.'
  ar: 'الوحدة التي يتنبأ بها النموذج: كلمة أو جزء من كلمة أو حرف أو أحد رمزَي الحدود.'
  lesson: choices
  also: رموز توكن

tokenization:
  term:
    en: tokenization
    ar: التقطيع
  en: The way a text is cut into tokens, which decides $N$.
  ar: طريقة تقسيم النص إلى رموز، وبها يتحدد $N$.
  lesson: fair-comparison
  also: tokenisation tokenizer tokeniser تجزئة

subword:
  term:
    en: subword
    ar: وحدة فرعية
  en: A token that may be only part of a word, so that rare words are built from common pieces.
  ar: رمز قد يكون جزءًا من كلمة، فتُبنى الكلمات النادرة من أجزاء شائعة.
  lesson: neural-models
  also: BPE sub-word وحدات

corpus:
  term:
    en: corpus
    ar: مدونة نصية
  en: A collection of texts on which a model is trained or tested.
  ar: مجموعة نصوص يُدرَّب عليها النموذج أو يُختبر.
  lesson: bigram-by-hand
  also: corpora مدونات ذخيرة

vocabulary:
  term:
    en: vocabulary
    ar: المفردات
  en: The set of tokens to which a model can give a probability.
  ar: مجموعة الرموز التي يستطيع النموذج أن يعطيها احتمالًا.
  lesson: fair-comparison
  also: vocabularies معجم

vocabulary-size:
  term:
    en: vocabulary size
    ar: حجم المفردات
  en: $V$, the number of different tokens in the vocabulary. It is not $N$, and not a ceiling on perplexity.
  ar: عدد الرموز المختلفة في المفردات، ويُكتب $V$. وهو غير $N$، وليس سقفًا للحيرة.
  lesson: zeros-and-smoothing
  also: V

out-of-vocabulary:
  term:
    en: out of vocabulary
    ar: خارج المفردات
  en: Said of a test word that is not in the model’s vocabulary.
  ar: وصف لكلمة في نص الاختبار ليست من مفردات النموذج.
  lesson: fair-comparison
  also: OOV

unknown-word:
  term:
    en: unknown word
    ar: الكلمة غير المعروفة
  en: The token `<UNK>`, which stands for every word outside the vocabulary.
  ar: الرمز `<UNK>`، وينوب عن كل كلمة خارج المفردات.
  lesson: fair-comparison
  also: UNK مجهولة

n-gram:
  term:
    en: n-gram
    ar: متتالية كلمات
  en: A run of $n$ tokens. An n-gram model predicts the last from the $n-1$ before it.
  ar: رموز متتابعة عددها $n$. ونموذج المتتاليات يتنبأ بآخرها من الرموز التي قبله، وعددها $n-1$.
  lesson: bigram-by-hand
  also: متتاليات

unigram:
  term:
    en: unigram
    ar: أحادي الكلمة
  en: 'A model that predicts each token with no context: $P(w_i)$.'
  ar: 'نموذج يتنبأ بكل رمز دون أي سياق: $P(w_i)$.'
  lesson: chain-rule
  also: 1-gram نموذج

bigram:
  term:
    en: bigram
    ar: ثنائي الكلمات
  en: 'A model that predicts each token from the one before it: $P(w_i \mid w_{i-1})$.'
  ar: 'نموذج يتنبأ بكل رمز من الرمز الذي قبله: $P(w_i \mid w_{i-1})$.'
  lesson: bigram-by-hand
  also: 2-gram نموذج

trigram:
  term:
    en: trigram
    ar: ثلاثي الكلمات
  en: A model that predicts each token from the two before it.
  ar: نموذج يتنبأ بكل رمز من الرمزين اللذين قبله.
  lesson: more-context
  also: 3-gram نموذج

order:
  term:
    en: order
    ar: الرتبة
  en: The $n$ of an n-gram model, which is one more than the length of its context. It is not $N$.
  ar: العدد $n$ في نموذج متتاليات الكلمات، ويزيد على طول سياقه واحدًا. وهو غير $N$.
  lesson: more-context

context:
  term:
    en: context
    ar: السياق
  en: The earlier tokens that a model looks at to predict the next. Also called the history.
  ar: الرموز السابقة التي ينظر إليها النموذج ليتنبأ بالرمز التالي. ويسمى بالإنجليزية أيضًا history.
  lesson: more-context
  also: history

start-token:
  term:
    en: start token
    ar: رمز البداية
  en: '`<s>`, which opens a sentence. It is given, not predicted, so it is usually left out of $N$.'
  ar: الرمز `<s>` في أول الجملة. وهو معطى لا يُتنبأ به، فلا يدخل عادةً في $N$.
  lesson: counting-tokens
  also: <s> BOS marker

end-token:
  term:
    en: end token
    ar: رمز النهاية
  en: '`</s>`, which closes a sentence. The model must predict it, so it counts in $N$.'
  ar: الرمز `</s>` في آخر الجملة. على النموذج أن يتنبأ به، فيدخل في $N$.
  lesson: counting-tokens
  also: </s> EOS marker

boundary-tokens:
  term:
    en: boundary tokens
    ar: رموز الحدود
  en: The markers `<s>` and `</s>`, which show where a sentence starts and ends.
  ar: الرمزان `<s>` و`</s>`، وبهما يُعرف أول الجملة وآخرها.
  lesson: counting-tokens
  also: sentence markers

count:
  term:
    en: count
    ar: التكرار
  en: How many times a token, or a run of tokens, occurs in the training text.
  ar: عدد مرات ورود رمز أو متتالية رموز في نص التدريب.
  lesson: bigram-by-hand
  also: frequency تكرارات

conditional-probability:
  term:
    en: conditional probability
    ar: الاحتمال الشرطي
  en: $P(w \mid h)$, the probability of the token $w$ once the context $h$ is known.
  ar: احتمال الرمز $w$ إذا عُرف السياق $h$، ويُكتب $P(w \mid h)$.
  lesson: chain-rule
  also: probabilities احتمالات

chain-rule:
  term:
    en: chain rule
    ar: قاعدة السلسلة
  en: A text’s probability is the product of each token’s probability given all those before it.
  ar: احتمال النص هو حاصل ضرب احتمالات رموزه، كلٌّ منها بشرط جميع ما سبقه.
  lesson: chain-rule

markov-assumption:
  term:
    en: Markov assumption
    ar: افتراض ماركوف
  en: The simplification that the next token depends only on the last few.
  ar: تبسيط يفترض أن الرمز التالي لا يعتمد إلا على رموز قليلة قبله مباشرة.
  lesson: chain-rule

maximum-likelihood-estimation:
  term:
    en: maximum likelihood estimation
    ar: تقدير الأرجحية الأعلى
  en: 'Choosing the probabilities that make the training text likeliest: an n-gram’s count over its context’s count.'
  ar: 'اختيار الاحتمالات التي تجعل نص التدريب أرجح ما يكون: تكرار المتتالية مقسومًا على تكرار سياقها.'
  lesson: bigram-by-hand
  also: MLE الإمكان الأعظم

log-likelihood:
  term:
    en: log-likelihood
    ar: الأرجحية اللوغاريتمية
  en: The log of a text’s probability, which is the sum of its tokens’ log-probabilities.
  ar: لوغاريتم احتمال النص، وهو مجموع لوغاريتمات احتمالات رموزه.
  lesson: log-space
  also: log-probability logprob

uniform-distribution:
  term:
    en: uniform distribution
    ar: التوزيع المنتظم
  en: Each of $k$ options has probability $1/k$, which gives perplexity $k$. It is the baseline, not the worst case.
  ar: خيارات عددها $k$ واحتمال كل منها $1/k$، فتكون الحيرة $k$. وهو مرجع نقيس عليه، لا أسوأ الحالات.
  lesson: sanity-check

probability-mass:
  term:
    en: probability mass
    ar: كتلة الاحتمال
  en: 'The total of 1 that a model shares among the options: more for one is less for the others.'
  ar: 'المقدار الذي يوزعه النموذج على الخيارات، ومجموعه 1: ما يزيد لخيار ينقص من غيره.'
  lesson: zeros-and-smoothing

smoothing:
  term:
    en: smoothing
    ar: التنعيم
  en: Moving some probability from what was seen to what was not, so that nothing gets zero.
  ar: نقل شيء من الاحتمال مما ورد في التدريب إلى ما لم يرد، حتى لا يكون احتمال شيء صفرًا.
  lesson: zeros-and-smoothing
  also: تمهيد

laplace-smoothing:
  term:
    en: Laplace (add-one) smoothing
    ar: تنعيم لابلاس
  en: Adding 1 to every count, and so $V$ to every denominator.
  ar: إضافة 1 إلى كل تكرار، ومن ثَم إضافة $V$ إلى كل مقام.
  lesson: zeros-and-smoothing
  also: add-1 إضافة واحد

add-k-smoothing:
  term:
    en: add-k smoothing
    ar: تنعيم إضافة k
  en: Adding $k$, often less than 1, to every count, and so $kV$ to every denominator.
  ar: إضافة $k$، وهو غالبًا أقل من 1، إلى كل تكرار، ومن ثَم إضافة $kV$ إلى كل مقام.
  lesson: zeros-and-smoothing
  also: Lidstone

back-off:
  term:
    en: back-off
    ar: التراجع
  en: Falling back on a shorter context when the longer n-gram was never seen.
  ar: الرجوع إلى سياق أقصر إذا لم ترد المتتالية الأطول في التدريب.
  lesson: zeros-and-smoothing

linear-interpolation:
  term:
    en: linear interpolation
    ar: الاستيفاء الخطي
  en: A weighted mix of models with longer and shorter contexts, with weights that sum to 1.
  ar: مزيج موزون من نماذج تتفاوت سياقاتها طولًا، ومجموع أوزانه 1.
  lesson: zeros-and-smoothing

sparsity:
  term:
    en: sparsity
    ar: ندرة البيانات
  en: Most possible n-grams never occur in training, and the more so the longer they are.
  ar: غياب معظم المتتاليات الممكنة عن نص التدريب، ويشتد كلما طالت المتتالية.
  lesson: more-context
  also: sparse

training-set:
  term:
    en: training set
    ar: مجموعة التدريب
  en: The text from which a model learns its probabilities.
  ar: النص الذي يتعلم منه النموذج احتمالاته.
  lesson: bigram-by-hand

test-set:
  term:
    en: test set
    ar: مجموعة الاختبار
  en: The text on which perplexity is measured. The model must not have been trained on it.
  ar: النص الذي تُقاس عليه الحيرة، ويجب ألا يكون النموذج قد تدرّب عليه.
  lesson: fair-comparison

held-out-data:
  term:
    en: held-out data
    ar: البيانات المحجوزة
  en: Text kept out of training, to tune a model or to see how it does on something new.
  ar: نص يُستبعد من التدريب لضبط النموذج أو لمعرفة أدائه على ما لم يره.
  lesson: more-context
  also: validation development

overfitting:
  term:
    en: overfitting
    ar: فرط المطابقة
  en: Memorizing the training text, so that a model does better there and worse on new text.
  ar: أن يحفظ النموذج نص التدريب، فيتحسن أداؤه عليه ويسوء على النص الجديد.
  lesson: more-context

data-leakage:
  term:
    en: data leakage
    ar: تسرّب البيانات
  en: Test text that found its way into training, which makes a model look better than it is.
  ar: دخول شيء من نص الاختبار في التدريب، فيبدو النموذج أفضل مما هو.
  lesson: fair-comparison
  also: contamination

intrinsic-evaluation:
  term:
    en: intrinsic evaluation
    ar: التقييم الداخلي
  en: Measuring a model by itself, apart from any application, as perplexity does.
  ar: قياس النموذج وحده بمعزل عن أي تطبيق، كما تفعل الحيرة.
  lesson: beyond-perplexity

extrinsic-evaluation:
  term:
    en: extrinsic evaluation
    ar: التقييم الخارجي
  en: Measuring a model by how well a real task goes with it, such as translation or speech recognition.
  ar: قياس النموذج بأدائه في مهمة فعلية، كالترجمة أو التعرف على الكلام.
  lesson: beyond-perplexity
  also: WER BLEU COMET

entropy:
  term:
    en: entropy
    ar: الإنتروبيا
  en: The mean surprisal of a distribution on outcomes drawn from that same distribution.
  ar: متوسط مقدار المفاجأة في توزيعٍ حين تُسحب النتائج منه هو نفسه.
  lesson: entropy
  also: انتروبي

cross-entropy:
  term:
    en: cross-entropy
    ar: الإنتروبيا المتقاطعة
  en: $H$, a model’s mean surprisal on the test text. With $H$ in bits, $\PP = 2^H$.
  ar: متوسط مفاجأة النموذج على نص الاختبار، ويُكتب $H$. وإذا قيس بالبتات كان $\PP = 2^H$.
  lesson: entropy

surprisal:
  term:
    en: surprisal
    ar: مقدار المفاجأة
  en: '$-\log_2 p$ bits: nothing for a certain token, and more the less likely it was.'
  ar: 'المقدار $-\log_2 p$ بالبتات: صفر للرمز المؤكد، ويكبر كلما قلّ الاحتمال.'
  lesson: entropy
  also: surprise

bit:
  term:
    en: bit
    ar: بت
  en: The unit of surprisal with logs in base 2. A fair coin toss is one bit.
  ar: وحدة المفاجأة حين يكون أساس اللوغاريتم 2. ومفاجأة رمية واحدة لقطعة نقد متوازنة بت واحد.
  lesson: entropy
  also: بتات

nat:
  term:
    en: nat
    ar: نات
  en: The unit of surprisal with natural logs. A mean loss of $H$ nats gives $\PP = e^H$.
  ar: وحدة المفاجأة مع اللوغاريتم الطبيعي. إذا قيس بها متوسط الخسارة $H$ كان $\PP = e^H$.
  lesson: log-space

loss:
  term:
    en: loss
    ar: الخسارة
  en: The cross-entropy that a training run reports, usually in nats per token.
  ar: الإنتروبيا المتقاطعة التي تظهر أثناء التدريب، وتُقاس عادةً بالنات لكل رمز.
  lesson: neural-models
  also: NLL

bits-per-byte:
  term:
    en: bits per byte
    ar: البتات لكل بايت
  en: A text’s total surprisal over its length in bytes, a length that no tokenization changes.
  ar: مجموع مفاجأة النص مقسومًا على طوله بالبايت، وهو طول لا يغيّره التقطيع.
  lesson: neural-models
  also: BPB

branching-factor:
  term:
    en: branching factor
    ar: عامل التفرع
  en: The number of tokens that can come next. Perplexity is this number weighted by their probabilities.
  ar: عدد الرموز التي يمكن أن تأتي تاليًا. والحيرة هي هذا العدد موزونًا باحتمالاتها.
  lesson: colors

geometric-mean:
  term:
    en: geometric mean
    ar: المتوسط الهندسي
  en: The $N$th root of the product of $N$ numbers. Perplexity is the geometric mean of the tokens’ $1/p$.
  ar: الجذر النوني لحاصل ضرب أعداد عددها $N$. والحيرة هي المتوسط الهندسي لقيم $1/p$.
  lesson: chain-rule
  also: average

nth-root:
  term:
    en: Nth root
    ar: الجذر النوني
  en: 'The number of which $N$ copies multiply to the given one: $\sqrt[N]{x} = x^{1/N}$.'
  ar: 'العدد الذي إذا رُفع إلى الأس $N$ أعطى العدد الأصلي: $\sqrt[N]{x} = x^{1/N}$.'
  lesson: nth-root
  also: جذور

reciprocal:
  term:
    en: reciprocal
    ar: المقلوب
  en: One divided by a number, $1/x$. Taking it is the flip.
  ar: ناتج قسمة الواحد على العدد، أي $1/x$. وإيجاده هو القلب.
  lesson: flip
  also: flip inverse القلب

exponent:
  term:
    en: exponent
    ar: الأس
  en: The power to which a number is raised. In $-1/N$, the minus is the flip and $1/N$ the root.
  ar: القوة التي يُرفع إليها العدد. في الأس $-1/N$ تعني الإشارة السالبة القلب، ويعني $1/N$ الجذر.
  lesson: exponent
  also: power قوة أسس

logarithm:
  term:
    en: logarithm
    ar: اللوغاريتم
  en: 'The power to which a base must be raised to give a number: $\log_2 8 = 3$.'
  ar: 'الأس الذي يُرفع إليه الأساس لينتج العدد: $\log_2 8 = 3$.'
  lesson: log-space
  also: log base

natural-logarithm:
  term:
    en: natural logarithm
    ar: اللوغاريتم الطبيعي
  en: $\ln x$, the power to which $e$ must be raised to give $x$.
  ar: الأس الذي يُرفع إليه $e$ لينتج $x$، ويُكتب $\ln x$.
  lesson: log-space
  also: ln لوغاريثم

log-space:
  term:
    en: log space
    ar: فضاء اللوغاريتم
  en: Working with the logs of probabilities, so that a long product becomes a sum.
  ar: الحساب بلوغاريتمات الاحتمالات، فيتحول الضرب الطويل إلى جمع.
  lesson: log-space

underflow:
  term:
    en: underflow
    ar: تجاوز السعة السفلي
  en: A number too small for the computer to hold collapses to zero. Logs prevent it.
  ar: أن يصغر العدد عما يستطيع الحاسوب تمثيله فينهار إلى الصفر. وتقي منه اللوغاريتمات.
  lesson: log-space

sanity-check:
  term:
    en: sanity check
    ar: فحص التحقق
  en: 'A case whose answer is known: $N$ factors of $1/k$ must give perplexity $k$.'
  ar: 'حالة معروفة الجواب: إذا كانت العوامل كلها $1/k$ وعددها $N$ وجب أن تكون الحيرة $k$.'
  lesson: sanity-check
