train: {en: Training text, ar: نص التدريب}
test: {en: Test text, ar: نص الاختبار}
ask-perplexity: {en: What is the perplexity?, ar: ما قيمة الحيرة (perplexity)؟}
ask-probability: {en: What probability did the model give the text?, ar: ما الاحتمال الذي أعطاه النموذج للنص؟}
ask-n: {en: How many tokens were scored?, ar: كم رمزًا (token) في النص؟}
ask-best: {en: Which model predicts the text best? Give its perplexity., ar: أي النماذج أفضل تنبؤًا بالنص؟ اكتب قيمة حيرته (perplexity).}

total:
  en: A model gives a text of @n tokens the probability @p.
  ar: أعطى نموذجٌ الاحتمال @p لنص عدد رموزه (tokens) @n.
total-ngram:
  en: An n-gram model of order @order has a vocabulary of @size words. It scores a text of @n tokens, and gives it the probability @p.
  ar: لدينا نموذج متتاليات كلمات (n-gram) رتبته @order وحجم مفرداته @size. أعطى هذا النموذج الاحتمال @p لنص عدد رموزه (tokens) @n.
tokens:
  en: A model gives the tokens of a text these probabilities, one each.
  ar: هذه هي الاحتمالات التي أعطاها نموذج لنص، لكل رمز (token) احتمال.
tokens-ngram:
  en: A trigram model with a vocabulary of @size words gives the tokens of a sentence these probabilities. The last is that of the end marker `</s>`.
  ar: أعطى نموذج ثلاثي الكلمات (trigram)، حجم مفرداته @size، الاحتمالات الآتية لرموز (tokens) إحدى الجمل. والأخير منها، في أقصى اليمين، لرمز النهاية `</s>`.
uniform:
  en: A model scores @n tokens, and gives each the probability @p.
  ar: أعطى نموذجٌ الاحتمال @p لكل رمز (token) في نص عدد رموزه @n.
uniform-die:
  en: A fair die with @faces faces is rolled @n times. Each roll is a token, and the model knows that the die is fair.
  ar: رمينا نردًا متوازنًا عدد أوجهه @faces، وكان عدد الرميات @n. كل رمية رمز (token)، والنموذج يعلم أن النرد متوازن.
uniform-sentence:
  en: A uniform model chooses among @size tokens, one of which is the end marker `</s>`. It scores a sentence of @words words, and then its end marker.
  ar: يختار نموذج منتظم (uniform) من بين رموز عددها @size، أحدها رمز النهاية `</s>`. وقد قدّر احتمال جملة عدد كلماتها @words، ثم احتمال رمز نهايتها.
find-probability:
  en: A model’s perplexity on a text of @n tokens is @pp.
  ar: الحيرة (perplexity) عند أحد النماذج تساوي @pp على نص عدد رموزه @n.
find-n:
  en: A model gives a text the probability @p, and its perplexity there is @pp.
  ar: أعطى نموذج نصًا الاحتمال @p، وبلغت حيرته (perplexity) عليه @pp.
find-n-bits:
  en: The base-2 log of a text’s probability is @total, and the model’s perplexity there is @pp.
  ar: لوغاريتم احتمال نص للأساس 2 يساوي @total، وحيرة النموذج (perplexity) عليه تساوي @pp.
logs-2:
  en: These are the base-2 logs of the probabilities that a model gave the tokens of a text.
  ar: هذه لوغاريتمات الاحتمالات التي أعطاها نموذج لرموز (tokens) نص، وأساسها 2.
logs-e:
  en: These are the natural logs of the probabilities that a model gave the tokens of a text.
  ar: هذه هي اللوغاريتمات الطبيعية (ln) للاحتمالات التي أعطاها نموذج لرموز (tokens) نص.
logs-10:
  en: A toolkit scores a sentence of @words words, and its end marker `</s>` too. It reports @total as the base-10 log of the sentence’s probability.
  ar: قدّر برنامجٌ احتمال جملة عدد كلماتها @words، ومعها رمز النهاية `</s>`. فكان لوغاريتم احتمالها للأساس 10 يساوي @total.
entropy:
  en: A model’s cross-entropy on a test text is @bits bits per token.
  ar: الإنتروبيا المتقاطعة (cross-entropy) لنموذج على نص اختبار تساوي @bits بوحدة البت لكل رمز.
entropy-text:
  en: In any context, a model gives red the probability @red, blue @blue and green @green. Find its cross-entropy in bits on this text, which has no end marker, and go on from there.
  ar: يعطي نموذج، في أي سياق، كلمة «أحمر» الاحتمال @red، و«أزرق» @blue، و«أخضر» @green. ابدأ بحساب الإنتروبيا المتقاطعة (cross-entropy) بالبت على هذا النص، وليس فيه رمز نهاية.
colours:
  en: In any context, a model gives red the probability @red, blue @blue and green @green. It is tested on this text, which has no end marker.
  ar: يعطي نموذج، في أي سياق، كلمة «أحمر» الاحتمال @red، و«أزرق» @blue، و«أخضر» @green. وقد اختبرناه على هذا النص، وليس فيه رمز نهاية.
loss:
  en: A neural model’s mean loss on a test text is @loss nats per token.
  ar: متوسط الخسارة (loss) لنموذج عصبي على نص اختبار يساوي @loss بوحدة النات (nat) لكل رمز.
loss-summed:
  en: A neural model’s losses on the @n tokens of a test text add up to @loss nats.
  ar: مجموع الخسائر (losses) لنموذج عصبي يساوي @loss بوحدة النات (nat)، على نص اختبار عدد رموزه @n.
loss-batches:
  en: A test text is scored in two batches. The first has @m tokens and a mean loss of @a nats. The second has @n tokens and a mean loss of @b nats. Take the text as a whole.
  ar: قُسم نص اختبار إلى دفعتين (batches). عدد رموز الأولى @m ومتوسط خسارتها @a، وعدد رموز الثانية @n ومتوسط خسارتها @b، والخسارة بوحدة النات (nat). احسب للنص كله.
compare:
  en: Three models share a vocabulary and a test text. The perplexity of A is @a, that of B is @b, and that of C is @c.
  ar: لثلاثة نماذج المفردات نفسها ونص الاختبار نفسه. حيرة النموذج A تساوي @a، وحيرة B تساوي @b، وحيرة C تساوي @c.
compare-probabilities:
  en: Two models with one vocabulary score the same text of @n tokens. A gives it the probability @a, and B gives it @b.
  ar: اختُبر نموذجان لهما المفردات نفسها على نص واحد عدد رموزه @n. أعطاه النموذج A الاحتمال @a، وأعطاه النموذج B الاحتمال @b.
compare-units:
  en: Two models share a vocabulary and a test text. The mean loss of A is @a nats per token, and that of B is @b bits per token.
  ar: لنموذجين المفردات نفسها ونص الاختبار نفسه. متوسط الخسارة (loss) للنموذج A يساوي @a بوحدة النات (nat)، ومتوسط خسارة B يساوي @b بوحدة البت (bit).
counting:
  en: A model gives this whole text the probability @p. It is given each `<s>`, and predicts all the remaining tokens.
  ar: أعطى نموذجٌ هذا النص كله الاحتمال @p. رمز البداية `<s>` معطى له، وهو يتنبأ بكل رمز (token) سواه.
counting-pooled:
  en: A model gives the first sentence the probability @a, and the second @b. It is given each `<s>`, and predicts all the remaining tokens. Take the text as a whole.
  ar: أعطى نموذجٌ الجملة الأولى الاحتمال @a، والثانية الاحتمال @b. رمز البداية `<s>` معطى له، وهو يتنبأ بكل رمز (token) سواه. احسب للنص كله.
bigram:
  en: Build a bigram model from the training text, with no smoothing, and score the test text. The marker `</s>` counts in $N$, and `<s>` does not.
  ar: ابنِ من نص التدريب نموذجًا ثنائي الكلمات (bigram) بلا تنعيم، وطبّقه على نص الاختبار. يدخل `</s>` في عدد الرموز $N$، ولا يدخل `<s>`.
add-one-given:
  en: Build a bigram model from the training text, with add-one smoothing and $V = @size$, and score the test text. The marker `</s>` counts in $N$, and `<s>` does not.
  ar: ابنِ من نص التدريب نموذجًا ثنائي الكلمات (bigram) بتنعيم لابلاس (add-one) وحجم مفردات $V = @size$، وطبّقه على نص الاختبار. يدخل `</s>` في عدد الرموز $N$، ولا يدخل `<s>`.
add-one:
  en: Build a bigram model from the training text, with add-one smoothing, and score the test text. $V$ counts the different training words, plus `</s>` and `<UNK>`. The marker `</s>` counts in $N$, and `<s>` does not.
  ar: ابنِ من نص التدريب نموذجًا ثنائي الكلمات (bigram) بتنعيم لابلاس (add-one)، وطبّقه على نص الاختبار. يشمل حجم المفردات $V$ كلمات التدريب المختلفة، ومعها `</s>` و`<UNK>`. ويدخل `</s>` في عدد الرموز $N$، ولا يدخل `<s>`.
add-k:
  en: Build a bigram model from the training text, with add-k smoothing and $k = @k:2$, and score the test text. $V$ counts the different training words, plus `</s>` and `<UNK>`. The marker `</s>` counts in $N$, and `<s>` does not.
  ar: ابنِ من نص التدريب نموذجًا ثنائي الكلمات (bigram) بتنعيم إضافة $k$ (add-k)، حيث $k = @k:2$، وطبّقه على نص الاختبار. يشمل حجم المفردات $V$ كلمات التدريب المختلفة، ومعها `</s>` و`<UNK>`. ويدخل `</s>` في عدد الرموز $N$، ولا يدخل `<s>`.
