total: {en: From P(W) and N, ar: من احتمال النص وطوله}
total-hint:
  en: Two steps take you there. Flip the probability, then take a root. Which number says which root?
  ar: تكفيك خطوتان، هما قلب الاحتمال ثم أخذ الجذر. فأي الأعداد يحدد درجة الجذر؟
uniform: {en: Equal probabilities, ar: الاحتمالات المتساوية}
uniform-hint:
  en: Among how many equally likely options does the model choose each time?
  ar: كم خيارًا متساوي الاحتمال أمام النموذج في كل مرة؟
tokens: {en: Token by token, ar: رمزًا رمزًا}
tokens-hint:
  en: First combine the tokens’ probabilities into one for the whole text. Then flip it and take a root.
  ar: ابدأ بإيجاد احتمال النص كله من احتمالات رموزه، ثم اقلبه وخذ الجذر.
backwards: {en: Working backwards, ar: الحل العكسي}
backwards-hint:
  en: Start from the definition. The perplexity to the power $N$ is $1/P(W)$.
  ar: ابدأ من التعريف. الحيرة مرفوعةً إلى الأس $N$ تساوي $1/P(W)$.
logs: {en: The log route, ar: طريق اللوغاريتمات}
logs-hint:
  en: Find the mean log per token and change its sign. Then undo the log with its own base.
  ar: أوجد متوسط اللوغاريتم لكل رمز وغيّر إشارته، ثم ارجع من اللوغاريتم بأساسه نفسه.
entropy: {en: Entropy, ar: الإنتروبيا}
entropy-hint:
  en: The perplexity is $2^H$, where $H$ is the mean number of bits for a token of the test text.
  ar: الحيرة تساوي $2^H$، حيث $H$ متوسط عدد البتات للرمز الواحد من نص الاختبار.
counting: {en: Counting N, ar: عدّ الرموز}
counting-hint:
  en: Count only what the model has to predict. Which of the two markers is given to it?
  ar: لا تعدّ إلا ما يتنبأ به النموذج. أي رمزي الحدود معطى له سلفًا؟
bigram: {en: Bigrams by hand, ar: حساب الثنائيات يدويًا}
bigram-hint:
  en: Split the test text into pairs of neighbours. For each, ask how often its first word is followed by its second in training.
  ar: قسّم نص الاختبار إلى أزواج متجاورة. ثم انظر في كل زوج كم مرة جاءت كلمته الثانية بعد الأولى في نص التدريب.
zero: {en: Zeros, ar: الاحتمال الصفري}
zero-hint:
  en: Find the probability of every token of the test text before you multiply. Is one of them 0?
  ar: أوجد احتمال كل رمز في نص الاختبار قبل أن تضرب. هل بينها صفر؟
add-one: {en: Add-one and add-k, ar: التنعيم بالإضافة}
add-one-hint:
  en: Every possible next word gains the same extra count. By how much does that raise each denominator?
  ar: يزيد تكرار كل كلمة تالية ممكنة بالمقدار نفسه. فبكم يزيد كل مقام؟
compare: {en: Comparing models, ar: مقارنة النماذج}
compare-hint:
  en: Put every model on one scale, its perplexity. Does a good model find the text more surprising, or less?
  ar: قِس النماذج كلها بمقياس واحد هو الحيرة. أتكون مفاجأة النموذج الجيد بالنص أكبر أم أصغر؟
loss: {en: Loss to perplexity, ar: من الخسارة إلى الحيرة}
loss-hint:
  en: You need the mean loss for one token. Nats come from natural logs, so which base undoes them?
  ar: تحتاج إلى متوسط الخسارة للرمز الواحد. ووحدة النات آتية من اللوغاريتم الطبيعي، فبأي أساس ترجع منه؟
