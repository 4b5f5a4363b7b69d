correct: {en: "Right: @answer.", ar: "إجابة صحيحة: @answer."}
close: {en: "Close: @answer.", ar: "إجابة قريبة: @answer."}
wrong: {en: "Your answer, @answer, is not right.", ar: "إجابتك @answer غير صحيحة."}
more-digits:
  en: That is the right value with too few digits. Give at least three significant digits.
  ar: هذه هي القيمة الصحيحة، لكن أرقامها قليلة. اكتب ثلاثة أرقام معنوية على الأقل.
perhaps-short:
  en: If you rounded, try again with at least three significant digits.
  ar: إن كنت قرّبت الناتج فأعد كتابته بثلاثة أرقام معنوية على الأقل.
one-fits:
  en: This is probably what happened.
  ar: الأرجح أن هذا ما حدث.
several-fit:
  en: More than one mistake gives this number. See which is yours.
  ar: أكثر من خطأ يؤدي إلى هذا العدد، فانظر أيها وقعت فيه.
none-fits:
  en: None of the usual mistakes gives this number, so it may be a slip in the arithmetic.
  ar: لا يؤدي أي من الأخطاء المعتادة إلى هذا العدد، فلعلها زلة في الحساب.
check-below-one:
  en: "A quick check: no probability is above 1, so no perplexity is below 1."
  ar: "فحص سريع: لا يزيد احتمال على 1، فلا تقل حيرة عن 1."
check-zero:
  en: "A quick check: is any factor 0? What does that do to the product, and to its flip?"
  ar: "فحص سريع: هل بين العوامل صفر؟ وما أثره في حاصل الضرب وفي مقلوبه؟"
check-uniform:
  en: "A quick check: when every token has the same probability, $1/k$, the perplexity is $k$."
  ar: "فحص سريع: إذا كان لكل الرموز الاحتمال نفسه $1/k$ فالحيرة تساوي $k$."
check-outside:
  en: "A quick check: the perplexity lies between the least and the greatest $1/p$, here @least:4 and @greatest:4. Your answer does not."
  ar: "فحص سريع: تقع الحيرة بين أصغر قيم $1/p$ وأكبرها، وهما هنا @least:4 و@greatest:4، وجوابك خارج هذا المدى."
check-inside:
  en: "Your answer does lie between the least and the greatest $1/p$, @least:4 and @greatest:4. A sharper check: raised to the power $N$, it should give $1/P(W)$."
  ar: "يقع جوابك فعلًا بين أصغر قيم $1/p$ وأكبرها، وهما @least:4 و@greatest:4. وهذا فحص أدق: ارفعه إلى الأس $N$، ويجب أن يكون الناتج $1/P(W)$."
check-power:
  en: "A quick check: your answer to the power $N$ should give $1/P(W)$."
  ar: "فحص سريع: ارفع جوابك إلى الأس $N$، ويجب أن يكون الناتج $1/P(W)$."
check-log:
  en: "A quick check: the log of your answer, in the same base, should be the mean loss per token."
  ar: "فحص سريع: لوغاريتم جوابك، للأساس نفسه، يجب أن يساوي متوسط الخسارة لكل رمز."
check-forwards:
  en: "A quick check: put your answer back into the formula, and see whether the given perplexity comes out."
  ar: "فحص سريع: عوّض بجوابك في الصيغة، وانظر هل تنتج الحيرة المعطاة."
check-rivals:
  en: "A quick check: the answer is one of the models’ own perplexities. Find each before you choose."
  ar: "فحص سريع: الجواب هو حيرة أحد النماذج. أوجد حيرة كل منها قبل أن تختار."

redo-count: {en: Redo the count of $N$., ar: أعد عدّ الرموز $N$.}
redo-factors: {en: Redo each token’s probability., ar: أعد حساب احتمال كل رمز.}
redo-product: {en: Redo the text’s probability., ar: أعد حساب احتمال النص.}
redo-flip: {en: Redo the flip., ar: أعد خطوة القلب.}
redo-root: {en: Redo the root., ar: أعد خطوة الجذر.}
redo-mean: {en: Redo the mean of the logs., ar: أعد حساب متوسط اللوغاريتمات.}
redo-exponential: {en: "Redo the last step, from the log back.", ar: أعد الخطوة الأخيرة، وهي الرجوع من اللوغاريتم.}
redo-choice: {en: Redo the choice of model., ar: أعد اختيار النموذج.}
redo-undo: {en: Redo the way back from the perplexity., ar: أعد خطوات الرجوع من الحيرة.}
lesson: {en: "Lesson: @title", ar: "الدرس: @title"}

answer: {en: Your answer, ar: جوابك}
answer-hint:
  en: Give three significant digits or more. You can write `3.17`, `10/3`, `32^(1/3)` or `infinity`.
  ar: اكتب ثلاثة أرقام معنوية أو أكثر. يمكنك أن تكتب `3.17` أو `10/3` أو `32^(1/3)` أو «ما لا نهاية».
check-mine: {en: Check my answer, ar: صحّح جوابي}
check-mine-hint:
  en: Worked it out by hand? Type your perplexity. If it is wrong, Hayra looks for the mistake behind it.
  ar: هل حسبتها بنفسك؟ اكتب الحيرة التي وجدتها، فإن كانت خاطئة بحثنا عن الخطأ الذي أدى إليها.
order: {en: Model’s order (optional), ar: رتبة النموذج (اختياري)}
vocabulary-size: {en: $V$ (optional), ar: $V$ (اختياري)}
