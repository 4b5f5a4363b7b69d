reading-exact:
  en: On average, the model is as unsure at each token as if it were choosing among @perplexity equally likely options.
  ar: في المتوسط، يتردد النموذج عند كل رمز كأنه يختار من بين خيارات متساوية الاحتمال عددها @perplexity.
reading-rounded:
  en: On average, the model is as unsure at each token as if it were choosing among about @perplexity:3 equally likely options.
  ar: في المتوسط، يتردد النموذج عند كل رمز كأنه يختار من بين خيارات متساوية الاحتمال عددها نحو @perplexity:3.
reading-certain:
  en: The model was certain of every token, and right every time. No model can do better.
  ar: كان النموذج متيقنًا من كل رمز، وأصاب في كل مرة. ولا يمكن لنموذج أن يتفوق على ذلك.
reading-zero:
  en: Token @position has probability 0. The model called this text impossible, so its perplexity is infinite.
  ar: احتمال الرمز رقم @position صفر. لقد عدّ النموذج هذا النص مستحيلًا، فحيرته لا نهائية.
reading-zero-named:
  en: Token @position, @token, has probability 0. The model called this text impossible, so its perplexity is infinite.
  ar: احتمال الرمز رقم @position، وهو @token، صفر. لقد عدّ النموذج هذا النص مستحيلًا، فحيرته لا نهائية.
reading-impossible:
  en: The text has probability 0. The model called it impossible, so its perplexity is infinite.
  ar: احتمال النص صفر. لقد عدّه النموذج مستحيلًا، فحيرته لا نهائية.

count-title: {en: Count the tokens, ar: عُدّ الرموز}
count:
  en:
    one: We read one probability, so there is one token.
    other: We read @count probabilities, one for each token.
  ar:
    zero: لم نقرأ أي احتمال.
    one: قرأنا احتمالًا واحدًا، فلدينا رمز (token) واحد.
    two: قرأنا احتمالين، واحدًا لكل رمز (token).
    few: قرأنا @count احتمالات، واحدًا لكل رمز (token).
    many: قرأنا @count احتمالًا، واحدًا لكل رمز (token).
    other: قرأنا @count احتمال، واحدًا لكل رمز (token).
count-ln:
  en: We read the numbers as natural logs of probabilities, one for each token.
  ar: قرأنا الأعداد على أنها لوغاريتمات طبيعية لاحتمالات، واحد لكل رمز (token).
count-log2:
  en: We read the numbers as base-2 logs of probabilities, one for each token.
  ar: قرأنا الأعداد على أنها لوغاريتمات احتمالات للأساس 2، واحد لكل رمز (token).
count-log10:
  en: We read the numbers as base-10 logs of probabilities, one for each token.
  ar: قرأنا الأعداد على أنها لوغاريتمات احتمالات للأساس 10، واحد لكل رمز (token).
count-given:
  en: $N$ is the number of tokens that the model had to predict.
  ar: $N$ هو عدد الرموز (tokens) التي كان على النموذج أن يتنبأ بها.
count-overridden:
  en: The number of factors is @factors, but $N$ was set to @n.
  ar: عدد العوامل @factors، لكن قيمة $N$ المحدَّدة هي @n.

product-title: {en: Find the text’s probability, ar: أوجد احتمال النص}
product:
  en: Multiply the tokens’ probabilities together.
  ar: اضرب احتمالات الرموز بعضها في بعض.
product-grouped:
  en: Multiply the tokens’ probabilities together. Equal factors are written as a power.
  ar: اضرب احتمالات الرموز بعضها في بعض. العوامل المتساوية مكتوبة في صورة قوة.
product-elided:
  en: Multiply the tokens’ probabilities together. The dots stand for @omitted more, all included in the result.
  ar: اضرب احتمالات الرموز بعضها في بعض. تنوب النقاط عن بقية العوامل وعددها @omitted، وكلها داخلة في الناتج.
product-logs:
  en: Turn each log back into a probability, then multiply them together.
  ar: حوّل كل لوغاريتم إلى احتمال، ثم اضرب الاحتمالات بعضها في بعض.
product-total:
  en: The probability of the whole text is given.
  ar: احتمال النص كاملًا معطى.
product-total-log:
  en: Turn the log of the whole text back into a probability.
  ar: حوّل لوغاريتم النص كاملًا إلى احتمال.

flip-title: {en: Flip it, ar: اقلبه}
flip:
  en: Take the reciprocal. The less likely the text, the larger this number.
  ar: خذ المقلوب (reciprocal). كلما قلّ احتمال النص كبر هذا العدد.
flip-zero:
  en: As a probability shrinks to 0, its reciprocal grows without limit.
  ar: كلما اقترب الاحتمال من الصفر كبر مقلوبه (reciprocal) بلا حدود.

root-title: {en: Take the Nth root, ar: خذ الجذر النوني}
root:
  en: The root of degree $N = @n$ undoes the multiplying, and leaves a figure for one token. That is the perplexity.
  ar: يلغي الجذرُ (Nth root) من الدرجة $N = @n$ أثرَ الضرب، فيبقى نصيب الرمز الواحد، وهو الحيرة (perplexity).
root-one:
  en: With one token, the root changes nothing, so the flip is the perplexity.
  ar: مع رمز واحد لا يغيّر الجذر شيئًا، فالمقلوب هو الحيرة (perplexity).

logs-title: {en: Take each log, ar: خذ لوغاريتم كل احتمال}
logs-e:
  en: These are natural logs, in base $e$. The smaller the probability, the more negative its log.
  ar: هذه لوغاريتمات طبيعية (natural logs) أساسها $e$. كلما صغر الاحتمال زاد هبوط لوغاريتمه تحت الصفر.
logs-2:
  en: These are logs in base 2. Each halving of a probability takes 1 off its log.
  ar: هذه لوغاريتمات (logs) للأساس 2. كلما نقص الاحتمال إلى النصف نقص لوغاريتمه واحدًا.
logs-10:
  en: These are logs in base 10. Each division of a probability by ten takes 1 off its log.
  ar: هذه لوغاريتمات (logs) للأساس 10. كلما نقص الاحتمال إلى العُشر نقص لوغاريتمه واحدًا.

sum-title: {en: Find the text’s log, ar: أوجد لوغاريتم النص}
sum:
  en: Add the logs. Adding logs does the work of multiplying probabilities.
  ar: اجمع اللوغاريتمات، فجمعها يقوم مقام ضرب الاحتمالات.
sum-total:
  en: The log of the whole text’s probability is the sum of its tokens’ logs.
  ar: لوغاريتم احتمال النص كاملًا هو مجموع لوغاريتمات رموزه.

mean-title: {en: Find the mean loss, ar: أوجد متوسط الخسارة}
mean:
  en: Change the sign, which is the flip, and divide by $N$, which is the root. $H$ is in @unit per token.
  ar: غيّر الإشارة، وهذا يقابل القلب، واقسم على $N$، وهذا يقابل الجذر. يُقاس متوسط الخسارة (loss) $H$ بوحدة @unit لكل رمز.
mean-given:
  en: A mean loss is already negated and divided by $N$. Here it is in @unit per token.
  ar: يتضمن متوسط الخسارة (loss) تغيير الإشارة والقسمة على $N$ سلفًا. ويُقاس هنا بوحدة @unit لكل رمز.
unit-e: {en: nats, ar: النات (nat)}
unit-2: {en: bits, ar: البت (bit)}
unit-10: {en: decimal digits, ar: الخانة العشرية}

exponential-title: {en: Undo the log, ar: ارجع من اللوغاريتم}
exponential-e:
  en: The logs were in base $e$, so raise $e$ to the mean loss.
  ar: كان أساس اللوغاريتمات $e$، فارفع $e$ إلى أس يساوي متوسط الخسارة.
exponential-2:
  en: The logs were in base 2, so raise 2 to the mean loss.
  ar: كان أساس اللوغاريتمات 2، فارفع 2 إلى أس يساوي متوسط الخسارة.
exponential-10:
  en: The logs were in base 10, so raise 10 to the mean loss.
  ar: كان أساس اللوغاريتمات 10، فارفع 10 إلى أس يساوي متوسط الخسارة.

bits-title: {en: Bits per token, ar: البتات لكل رمز}
bits:
  en: This is the same result, written as a cross-entropy. Each extra bit doubles the perplexity.
  ar: النتيجة نفسها في صورة إنتروبيا متقاطعة (cross-entropy). كل بت إضافي يضاعف الحيرة.

agree-title: {en: The routes agree, ar: الطريقان متفقان}
agree:
  en: The root and the logs arrive at the same number.
  ar: يصل طريق الجذر وطريق اللوغاريتمات إلى العدد نفسه.
uniform-title: {en: Sanity check, ar: فحص التحقق}
uniform:
  en: Every token has the same probability, $1/k$, so the perplexity must be $k$, whatever the length.
  ar: لكل الرموز الاحتمال نفسه $1/k$، فلا بد أن تساوي الحيرة $k$ مهما كان طول النص.
between-title: {en: Sanity check, ar: فحص التحقق}
between:
  en: Perplexity is an average of the tokens’ $1/p$, so it must lie between the least and the greatest of them.
  ar: الحيرة متوسط لقيم $1/p$ الخاصة بالرموز، فلا بد أن تقع بين أصغرها وأكبرها.
atleastone-title: {en: Sanity check, ar: فحص التحقق}
atleastone:
  en: No probability is above 1, so no perplexity is below 1.
  ar: لا يزيد احتمال على 1، فلا تقل حيرة عن 1.
zero-title: {en: Why logs do not help, ar: لماذا لا تنفع اللوغاريتمات}
zero:
  en: Logs rescue a product that is tiny, not one that is 0. The log of 0 is minus infinity, and no other term can offset it. The cure is to smooth the model.
  ar: تنقذ اللوغاريتمات حاصل الضرب إذا كان ضئيلًا، لا إذا كان صفرًا. فلوغاريتم الصفر سالب ما لا نهاية، ولا يعوّضه أي حد آخر. العلاج هو تنعيم (smoothing) النموذج.
