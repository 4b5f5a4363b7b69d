order: {en: Order, ar: الرتبة}
order-1: {en: 1 (unigram), ar: 1 (أحادي)}
order-2: {en: 2 (bigram), ar: 2 (ثنائي)}
order-3: {en: 3 (trigram), ar: 3 (ثلاثي)}
order-4: {en: "4", ar: "4"}
order-5: {en: "5", ar: "5"}
order-6: {en: "6", ar: "6"}
smoothing: {en: Smoothing, ar: التنعيم (smoothing)}
smoothing-none: {en: No smoothing, ar: بلا تنعيم}
smoothing-add-k: {en: Add-k (Laplace), ar: إضافة k (لابلاس)}
smoothing-interpolation: {en: Interpolation, ar: الاستيفاء الخطي}
smoothing-witten-bell: {en: Witten-Bell, ar: ويتن-بيل}
smoothing-absolute-discounting: {en: Absolute discounting, ar: الخصم المطلق}
smoothing-kneser-ney: {en: Kneser-Ney, ar: كنيسر-ناي}
smoothing-modified-kneser-ney: {en: Modified Kneser-Ney, ar: كنيسر-ناي المعدَّل}
tokens-words: {en: Words, ar: كلمات}
tokens-whitespace: {en: Split at spaces, ar: ما بين المسافات}
tokens-characters: {en: Characters, ar: حروف}
on-train: {en: Perplexity on the training text, ar: الحيرة على نص التدريب}
on-test: {en: Perplexity on the test text, ar: الحيرة على نص الاختبار}

table-counts: {en: "Counts, $c(h\\,w)$", ar: "التكرارات $c(h\\,w)$"}
table-probabilities: {en: "Probabilities, $P(w \\mid h)$", ar: "الاحتمالات $P(w \\mid h)$"}
falls-to: {en: "Unseen history, so order @n", ar: "سياق لم يرد، فالرتبة @n"}
no-history: {en: no history, ar: بلا سياق}
exactly: {en: Exactly, ar: القيمة الدقيقة}
no-next-words:
  en: None. After this history the model gives every word probability 0.
  ar: لا شيء، فالنموذج يعطي كل كلمة بعد هذا السياق الاحتمال 0.

order-n: {en: Order @n, ar: الرتبة @n}
uniform-title: {en: The uniform model, ar: النموذج المنتظم}
uniform:
  en: Each of the $V$ tokens gets an equal share, whatever the counts are.
  ar: ينال كل رمز من المفردات، وعددها $V$، حصة متساوية مهما كانت التكرارات.
step: {en: "@counts. @method", ar: "@counts. @method"}
counts:
  en: In training, the count of @ngram is @seen, and that of its history @history is @total
  ar: في نص التدريب، تكرار @ngram يساوي @seen، وتكرار سياقها @history يساوي @total
counts-alone:
  en: In training, the count of @ngram is @seen, and that of all tokens is @total
  ar: في نص التدريب، تكرار @ngram يساوي @seen، ومجموع تكرارات الرموز @total
continuations:
  en: The continuation count $c'$ is how many different tokens came just before. For @ngram it is @seen, and over all that follows @history it adds up to @total
  ar: تكرار الاستمرار (continuation count) $c'$ هو عدد الرموز المختلفة التي سبقت المتتالية مباشرة. وهو @seen للمتتالية @ngram، ومجموعه لكل ما يلي @history يساوي @total
continuations-alone:
  en: The continuation count $c'$ is how many different tokens came just before. For @ngram it is @seen, and over all tokens it adds up to @total
  ar: تكرار الاستمرار (continuation count) $c'$ هو عدد الرموز المختلفة التي سبقت الرمز مباشرة. وهو @seen للرمز @ngram، ومجموعه للرموز كلها @total
relativefrequency: {en: Divide the first by the second., ar: اقسم الأول على الثاني.}
unseenhistory:
  en: Zero over zero has no value, and the model takes it as 0.
  ar: قسمة الصفر على الصفر غير معرَّفة، والنموذج يعدّ ناتجها صفرًا.
addk:
  en: Add $k$ to the count of each of the $V$ tokens, so the total grows by $kV$.
  ar: أضف $k$ إلى تكرار كل رمز من المفردات، فيزيد المجموع بمقدار $kV$.
interpolated:
  en: Weight their ratio by $\lambda$ and add it to the sum of the orders below.
  ar: اضرب نسبتهما في الوزن $\lambda$، وأضف الناتج إلى مجموع الرتب الأدنى.
wittenbell:
  en: $T$ is how many different tokens followed this history. The larger it is, the more the order below counts.
  ar: $T$ عدد الرموز المختلفة التي تلت هذا السياق، وكلما كبر زاد وزن الرتبة الأدنى.
discounted:
  en: Take the discount $D$ from each of the $T$ counts that are above 0. The share set free, $\lambda$, goes to the order below.
  ar: اطرح الخصم $D$ من كل تكرار يزيد على 0، وعددها $T$، فتذهب الحصة المحرَّرة $\lambda$ إلى الرتبة الأدنى.
modified:
  en: The discount $D$ depends on whether a count is 1, 2 or more, and $T$ is how many there are of each. The share set free, $\lambda$, goes to the order below.
  ar: يختلف الخصم $D$ بحسب التكرار، أهو 1 أم 2 أم أكثر، و$T$ عدد التكرارات من كل نوع. وتذهب الحصة المحرَّرة $\lambda$ إلى الرتبة الأدنى.

unknown-word:
  en: "@word is outside the vocabulary, so the model reads it as `<UNK>`."
  ar: الكلمة @word خارج المفردات، فيقرؤها النموذج `<UNK>`.
unseen-history-none:
  en: The history @history never occurs in training, so there are no counts to say what follows it.
  ar: لم يرد السياق @history في نص التدريب، فلا تكرارات تدل على ما يليه.
unseen-history-add-k:
  en: The history @history never occurs in training, so every token after it gets the same $1/V$.
  ar: لم يرد السياق @history في نص التدريب، فينال كل رمز بعده الاحتمال نفسه $1/V$.
unseen-history-lower:
  en: The history @history never occurs in training, so its whole weight passes down to the longest part of it that does.
  ar: لم يرد السياق @history في نص التدريب، فينتقل وزنه كله إلى أطول جزء وارد منه.
