title: {en: Practice, ar: التمارين}
lede:
  en: Fresh problems, marked at once. When you slip, Hayra names the mistake and the step to redo.
  ar: مسائل جديدة في الحيرة (perplexity) تُصحَّح فورًا. وإذا أخطأت عرفت ما خطؤك وأي خطوة تعيد.
start: {en: Start practising, ar: ابدأ التدرّب}
continue: {en: Keep practising, ar: تابع التدرّب}
skills: {en: Your skills, ar: مهاراتك}
skills-hint:
  en: The marks are your last five first tries. Three right in a row with no hint, the last at level 3, is mastery. They are kept in this browser.
  ar: العلامات هي محاولاتك الأولى في آخر خمس مسائل. وتتقن المهارة بثلاث إجابات صحيحة متتالية بلا تلميح، آخرها في المستوى 3. تُحفظ النتائج في هذا المتصفح.
mastered: {en: Mastered, ar: مُتقَنة}
tried-right: {en: right, ar: صحيحة}
tried-helped: {en: right with a hint, ar: صحيحة بتلميح}
tried-wrong: {en: wrong, ar: خاطئة}
level: {en: Level @level, ar: المستوى @level}
at-level: {en: "@family, level @level", ar: "@family، المستوى @level"}
recent: {en: Your recent mistakes, ar: أخطاؤك الأخيرة}
recent-hint:
  en: The next problems lean toward these.
  ar: ستركّز المسائل التالية على هذه الأخطاء.
forget: {en: Clear my results, ar: امسح نتائجي}

routes: {en: How to answer, ar: طريقة الإجابة}
route-answer: {en: Answer only, ar: الجواب فقط}
route-direct: {en: Step by step, ar: خطوة بخطوة}
route-log: {en: By logs, ar: باللوغاريتمات}
step-n: {en: "Tokens, $N$", ar: عدد الرموز $N$}
step-probability: {en: "Probability, $P(W)$", ar: الاحتمال $P(W)$}
step-inverse: {en: "Flip, $1/P(W)$", ar: المقلوب $1/P(W)$}
step-sum-e: {en: 'Log, $\ln P(W)$', ar: 'اللوغاريتم $\ln P(W)$'}
step-sum-2: {en: 'Log, $\log_2 P(W)$', ar: 'اللوغاريتم $\log_2 P(W)$'}
step-sum-10: {en: 'Log, $\log_{10} P(W)$', ar: 'اللوغاريتم $\log_{10} P(W)$'}
step-mean-e: {en: "Mean loss, $H$", ar: متوسط الخسارة $H$}
step-mean-2: {en: "Bits per token, $H$", ar: البتات لكل رمز $H$}
step-mean-10: {en: "Mean loss, $H$", ar: متوسط الخسارة $H$}
step-answer: {en: Perplexity, ar: الحيرة}
outcome-correct: {en: "@label: @value. Right.", ar: "@label: @value. قيمة صحيحة."}
outcome-carried:
  en: "@label: @value. Right method. It follows from your own earlier values."
  ar: "@label: @value. الطريقة صحيحة، فهذا ما ينتج عن قيمك السابقة."
outcome-close: {en: "@label: @value. Keep more digits.", ar: "@label: @value. احتفظ بأرقام أكثر."}
outcome-wrong: {en: "@label: @value. This step is wrong.", ar: "@label: @value. في هذه الخطوة خطأ."}
method-sound: {en: Right method., ar: الطريقة صحيحة.}
method-so-far: {en: Right so far. Carry on., ar: خطواتك صحيحة حتى الآن، فأكمل.}
method-carried:
  en: One step is wrong. From there on, your method is right.
  ar: أخطأت في خطوة واحدة، وطريقتك بعدها صحيحة.
method-faulty: {en: The method needs another look., ar: الطريقة تحتاج إلى مراجعة.}
first-hint: {en: Give me a hint, ar: أعطني تلميحًا}
next-hint: {en: Show the next step, ar: اعرض الخطوة التالية}
last-hint: {en: Show the full working, ar: اعرض الحل كاملًا}
next: {en: Next problem, ar: المسألة التالية}
another: {en: Another like this, ar: مسألة مشابهة}

exam: {en: Mock exam, ar: امتحان تجريبي}
exam-lede:
  en: Ten mixed problems, with no hints. Nothing is marked until you hand it in.
  ar: عشر مسائل متنوعة بلا تلميحات. لا يُصحَّح شيء حتى تسلّم إجاباتك.
problem: {en: Problem @number, ar: المسألة @number}
hand-in: {en: Hand it in, ar: سلّم الإجابات}
unreadable:
  en: Nothing has been marked yet, because an answer below could not be read. Mend it and hand in again.
  ar: لم يُصحَّح شيء بعد، فبين إجاباتك ما تعذّرت قراءته. أصلحه ثم سلّم من جديد.
review: {en: Your review, ar: مراجعة الامتحان}
score: {en: You got @right of @total right., ar: عدد إجاباتك الصحيحة @right من @total.}
unanswered: {en: You left this one blank., ar: تركت هذه المسألة بلا جواب.}
working: {en: The full working, ar: الحل كاملًا}
another-exam: {en: Another mock exam, ar: امتحان تجريبي آخر}
