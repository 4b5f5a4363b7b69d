title: {en: Flash cards, ar: بطاقات المراجعة}
lede:
  en: Answer in your head first, then turn the card over.
  ar: أجب في ذهنك أولًا، ثم اكشف البطاقة.
lesson: {en: Lesson, ar: الدرس}
every-lesson: {en: The whole course, ar: الدروس كلها}
choose: {en: Show its cards, ar: اعرض البطاقات}
progress: {en: Cards known in this round, ar: البطاقات التي عرفتها في هذه الجولة}
turn: {en: Show the answer, ar: اكشف الإجابة}
missed: {en: I missed it, ar: لم أعرفها}
knew: {en: I knew it, ar: عرفتها}
keys:
  en: Space turns the card. Then press 1 if you missed it, and it will come back soon, or 2 if you knew it.
  ar: مفتاح المسافة يكشف البطاقة. ثم اضغط 1 إن لم تعرفها لتعود قريبًا، أو 2 إن عرفتها.
done:
  en: "**Nothing more is due.** A card that you missed returns tomorrow. One that you know waits longer each time. This browser remembers which is which."
  ar: "**انتهت مراجعة اليوم.** البطاقة التي لم تعرفها تعود غدًا، والتي تعرفها يطول غيابها في كل مرة. ويحفظ هذا المتصفح تقدّمك."
again: {en: Go through them all again, ar: راجعها كلها من جديد}
list: {en: List all the cards, ar: اعرض كل البطاقات}
study: {en: One at a time, ar: بطاقة بعد بطاقة}
download: {en: Download for Anki, ar: نزّلها لبرنامج Anki}
anki:
  en:
    one: This deck has one card. In Anki, choose File, then Import. Importing it again updates the card.
    other: This deck has @count cards. In Anki, choose File, then Import. Importing it again updates them.
  ar:
    zero: لا بطاقات في هذه المجموعة.
    one: في المجموعة بطاقة واحدة. في Anki اختر «ملف» ثم «استيراد». وإعادة الاستيراد تحدّثها ولا تكررها.
    two: في المجموعة بطاقتان. في Anki اختر «ملف» ثم «استيراد». وإعادة الاستيراد تحدّثهما ولا تكررهما.
    few: في المجموعة @count بطاقات. في Anki اختر «ملف» ثم «استيراد». وإعادة الاستيراد تحدّثها ولا تكررها.
    many: في المجموعة @count بطاقة. في Anki اختر «ملف» ثم «استيراد». وإعادة الاستيراد تحدّثها ولا تكررها.
    other: في المجموعة @count بطاقة. في Anki اختر «ملف» ثم «استيراد». وإعادة الاستيراد تحدّثها ولا تكررها.
none: {en: There are no cards here yet., ar: لا بطاقات هنا بعد.}
