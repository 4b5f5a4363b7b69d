title: {en: Perplexity on one page, ar: الحيرة في صفحة واحدة}
print: {en: Print, ar: اطبع}
source:
  en: "The Wall Street Journal figures are from Jurafsky and Martin, *Speech and Language Processing*, 3rd edition draft, chapter 3."
  ar: "أرقام وول ستريت جورنال من كتاب جورافسكي ومارتن Speech and Language Processing، مسودة الطبعة الثالثة، الفصل الثالث."

definition-title: {en: Definition, ar: التعريف}
definition:
  en: The inverse probability of the test text $W$, per token. $N$ counts the scored tokens, usually with `</s>` and without `<s>`.
  ar: الحيرة (perplexity) مقلوب احتمال نص الاختبار $W$ لكل رمز (token). يعدّ $N$ الرموز المتنبَّأ بها، ومنها عادةً `</s>` دون `<s>`.
recipe-title: {en: Recipe, ar: الطريقة}
recipe:
  en: Flip the probability, then take the $N$th root. Here $P(W) = @probability$ and $N = @n$. Round only at the end.
  ar: اقلب الاحتمال، ثم خذ الجذر النوني، ولا تقرّب إلا في النهاية. هنا $P(W) = @probability$ و$N = @n$.
chain-title: {en: Chain-rule form, ar: صيغة قاعدة السلسلة}
chain:
  en: One factor for each token, given those before it. A unigram uses $P(w_i)$, and a bigram $P(w_i \mid w_{i-1})$.
  ar: عامل لكل رمز بشرط ما سبقه. فالأحادي (unigram) يستعمل $P(w_i)$، والثنائي (bigram) يستعمل $P(w_i \mid w_{i-1})$.
logs-title: {en: Log form, ar: الصيغة اللوغاريتمية}
logs:
  en: "Undo the log in its own base: with $\\log_2$, $H$ is in bits and $\\PP = 2^H$. Logs cure underflow, but not a zero."
  ar: "ارجع من اللوغاريتم بأساسه: مع $\\log_2$ يكون $\\PP = 2^H$. يعالج هذا تجاوز السعة السفلي (underflow)، لا الاحتمال الصفري."
sanity-title: {en: Sanity check, ar: فحص التحقق}
sanity:
  en: If all $N$ tokens have probability $1/k$, the perplexity is $k$, whatever $N$ is.
  ar: إذا كان احتمال كل رمز يدخل في العدّ $1/k$ فالحيرة $k$، مهما كان $N$.
direction-title: {en: Direction, ar: الاتجاه}
direction:
  en: Lower is better. On one text, the least perplexity is the greatest probability. It does not guarantee better results on a task.
  ar: الأدنى أفضل. فعلى النص الواحد، أدنى حيرة تعني أعلى احتمال. لكنها لا تضمن أداءً أفضل في المهام التطبيقية.
meaning-title: {en: Meaning, ar: المعنى}
meaning:
  en: "The effective number of equally likely options for each token: @coin for a fair coin, @die for a fair die. It is the geometric mean of the $1/p$."
  ar: "العدد الفعّال للخيارات المتساوية الاحتمال عند كل رمز: @coin لقطعة النقد و@die للنرد. وهي المتوسط الهندسي لقيم $1/p$."
range-title: {en: Range, ar: المدى}
range:
  en: "Certain and right gives 1, and one zero gives $\\infty$. The vocabulary size is no ceiling: a confident, wrong model can score @wrong with $V = @size$."
  ar: "اليقين الصائب يعطي 1، وصفر واحد يعطي $\\infty$. وحجم المفردات ليس سقفًا: قد يبلغ الواثق المخطئ @wrong مع $V = @size$."
comparability-title: {en: Comparability, ar: شروط المقارنة}
comparability:
  en: Only with the same vocabulary and `<UNK>` handling, tokenization, marker convention and test set, and no test text in training.
  ar: أن تتحد المفردات ومعاملة `<UNK>`، والتقطيع، وعدّ رموز الحدود، ومجموعة الاختبار، وألا يدخل نص الاختبار في التدريب.
wsj-title: {en: Wall Street Journal, ar: وول ستريت جورنال}
wsj:
  en: Unigram, bigram, trigram, with $V = @size$. With enough data, context helps, but less each time. It divides PP by about @first:2, then by @second:2.
  ar: الأحادي فالثنائي فالثلاثي، مع $V = @size$. إذا كفت البيانات أفاد السياق بقدر متناقص، فالحيرة تُقسم على نحو @first:2 ثم @second:2.
