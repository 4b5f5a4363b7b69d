no-training-text:
  en: Type a few sentences to train on, choose a text from the list, or open a file.
  ar: اكتب بضع جمل للتدريب، أو اختر نصًا من القائمة، أو افتح ملفًا.
no-test-text:
  en: Type a sentence to test on, or hold out a share of the training text.
  ar: اكتب جملة للاختبار، أو احجز جزءًا من نص التدريب لتختبر عليه.
no-such-corpus:
  en: This server has no text named @item. Choose one from the list.
  ar: ليس في هذا الخادم نص باسم @item. اختر نصًا من القائمة.
lab-text-too-large:
  en: That is too much text. The training and test text together can be at most @megabytes MB.
  ar: النص أكبر من المسموح به. الحد الأقصى لنصَّي التدريب والاختبار معًا @megabytes ميغابايت.
text-expired:
  en: The server no longer has this text. It keeps one only in memory, for @minutes minutes after its last use, or less if it needs the room. Open the file or paste it again; your settings are kept.
  ar: لم يعد هذا النص في الخادم، فهو لا يُحفظ إلا في الذاكرة، ويُمحى بعد @minutes دقيقة من آخر استعمال، أو قبل ذلك إن ضاقت. افتح الملف أو الصق النص من جديد، وإعداداتك باقية.
queue-full:
  en: The queue for large runs is full. Try again in a moment; short texts do not have to wait.
  ar: قائمة انتظار التجارب الكبيرة ممتلئة. حاول بعد قليل، أما النصوص القصيرة فلا تحتاج إلى انتظار.
run-too-slow:
  en: This run was stopped at the time limit of @seconds s. Use less text or a lower order, or run `hayra ngram` on your own computer.
  ar: أُوقفت هذه التجربة عند الحد الزمني، ومقداره بالثواني @seconds. قلّل النص أو اخفض الرتبة، أو شغّل `hayra ngram` على حاسوبك.
order-too-high:
  en: Counting this much text to order @order would take too much of the server’s memory. Use an order up to @highest or less text, or run `hayra ngram` on your own computer.
  ar: عدّ هذا القدر من النص حتى الرتبة @order يستهلك من ذاكرة الخادم أكثر من المسموح به. اختر رتبة لا تزيد على @highest، أو قلّل النص، أو شغّل `hayra ngram` على حاسوبك.
run-too-large:
  en: This run needed more memory than the server allows. Use less text or a lower order, or run `hayra ngram` on your own computer.
  ar: احتاجت هذه التجربة إلى ذاكرة أكبر مما يسمح به الخادم. قلّل النص أو اخفض الرتبة، أو شغّل `hayra ngram` على حاسوبك.
run-failed:
  en: This run stopped before it finished, perhaps because the server ran short of memory. Try again, or use less text.
  ar: توقفت هذه التجربة قبل أن تكتمل، وربما لم تكفِ ذاكرة الخادم. حاول مرة أخرى، أو قلّل النص.
too-many-rows:
  en: A download can have at most @limit rows, one for each test token. Use a shorter test text.
  ar: أقصى عدد لصفوف الملف المنزَّل @limit، لكل رمز اختبار صف. استعمل نص اختبار أقصر.
