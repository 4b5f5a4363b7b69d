set: {en: Practice set @number, ar: مجموعة التمارين @number}
room: {en: Question to the room, ar: سؤال للقاعة}
my-class: {en: My class, ar: صفّي}
saved: {en: Saved for your class., ar: حُفظت إجابتك في سجل صفّك.}
not-saved:
  en: "**Your answer was not saved.** @cause"
  ar: "**لم تُحفظ إجابتك.** @cause"
set-finished: {en: You have finished this set., ar: أتممت هذه المجموعة.}
refresh: {en: Refresh, ar: حدّث الصفحة}
older: {en: Earlier answers, ar: إجابات أقدم}
no-answers: {en: No answers yet., ar: لا إجابات بعد.}
the-answer: {en: The answer, ar: الجواب}
earlier-wording:
  en: As it was worded then. The lesson has since changed.
  ar: هذه صيغة السؤال حينها، وقد تغيّر الدرس بعد ذلك.
question-changed:
  en: The lesson has changed since this question was asked, so it takes no more answers.
  ar: تغيّر الدرس بعد طرح هذا السؤال، فلم يعد يقبل إجابات.

correct: {en: Right, ar: صحيحة}
helped: {en: Right with a hint, ar: صحيحة بتلميح}
close: {en: Too few digits, ar: تنقصها أرقام}
wrong: {en: Wrong, ar: خاطئة}
withheld: {en: Saved. Wait for the answer., ar: حُفظت، فانتظر كشف الجواب.}

number: {en: Record, ar: رقم السجل}
name: {en: Name, ar: الاسم}
answers: {en: Answers, ar: الإجابات}
tried: {en: Questions tried, ar: الأسئلة المُجاب عنها}
first-right: {en: Right first time, ar: صحيحة من أول مرة}
time: {en: Time, ar: الوقت}
topic: {en: Lesson or set, ar: الدرس أو المجموعة}
source: {en: Question id, ar: معرّف السؤال}
question: {en: Question, ar: السؤال}
given: {en: Answer, ar: الإجابة}
verdict: {en: Mark, ar: النتيجة}
mistake: {en: Mistake, ar: الخطأ}
first-try: {en: First try, ar: المحاولة الأولى}
