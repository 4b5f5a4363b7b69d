no-name:
  en: Type a name, in any script.
  ar: اكتب اسمًا، بأي لغة شئت.
long-name:
  en: That name is too long. The limit is @most characters.
  ar: هذا الاسم أطول من المسموح به. أقصى عدد للحروف @most.
not-a-code:
  en: A class code is @digits digits, like the one on your instructor’s screen.
  ar: رمز الصف هو العدد المعروض على شاشة المدرّس، وعدد أرقامه @digits.
wrong-code:
  en: No class has this code. Check it against the screen.
  ar: لا يوجد صف بهذا الرمز. قارنه بما على الشاشة.
bad-invite:
  en: This link leads to no class. Scan the QR code again, or type the class code.
  ar: لا يقود هذا الرابط إلى أي صف. امسح رمز QR من جديد، أو اكتب رمز الصف.
joining-closed:
  en: This class is closed to new students. If you are already in it, open your personal link.
  ar: أُغلق الانضمام إلى هذا الصف. إن كنت من طلابه فافتح رابطك الشخصي.
class-full:
  en: This class is full. The limit is @most students.
  ar: امتلأ هذا الصف. أقصى عدد للطلاب @most.
too-many-guesses:
  en: Too many wrong codes have come from this network. Scan the QR code, or try again in a minute.
  ar: وصلت من هذه الشبكة رموز خاطئة كثيرة. امسح رمز QR، أو حاول بعد دقيقة.
too-many-joins:
  en: Too many people have just joined from this network. Try again in a minute.
  ar: انضم من هذه الشبكة عدد كبير قبل قليل. حاول بعد دقيقة.
too-many-answers:
  en: Your answers are coming too fast. Wait a moment and send it again.
  ar: تتوالى إجاباتك بسرعة كبيرة. انتظر قليلًا ثم أرسلها من جديد.
record-full:
  en: Your record is full. The limit is @most answers.
  ar: امتلأ سجلّك. أقصى عدد للإجابات @most.
not-in-class:
  en: This device is no longer in a class. Open your personal link, or join again.
  ar: لم يعد هذا الجهاز مسجّلًا في صف. افتح رابطك الشخصي، أو انضم من جديد.
opened-before-joining:
  en: This page was opened before you joined your class, or from a link. Reload it and check your answer again.
  ar: فُتحت هذه الصفحة قبل انضمامك إلى الصف، أو من رابط. أعد تحميلها ثم تحقّق من إجابتك مرة أخرى.
bad-personal-link:
  en: This personal link opens no record. Check that it is whole, or ask your instructor for a new one.
  ar: لا يفتح هذا الرابط الشخصي أي سجل. تأكد من أنه كامل، أو اطلب من مدرّسك رابطًا جديدًا.
bad-sign-in:
  en: That is not this server’s sign-in link. It may have been cut short, or replaced by a newer one.
  ar: ليس هذا رابط الدخول إلى هذا الخادم. لعله ناقص، أو حلّ محله رابط أحدث.
cross-site:
  en: This request came from another site, so nothing was changed.
  ar: جاء هذا الطلب من موقع آخر، فلم يتغير شيء.
no-choice: {en: Choose an answer first., ar: اختر إجابة أولًا.}
no-such-question:
  en: That question is no longer in the lessons.
  ar: لم يعد هذا السؤال في الدروس.
room-closed:
  en: That question has closed.
  ar: انتهى وقت الإجابة عن ذلك السؤال.
store-unavailable:
  en: The server cannot write to its data folder. Its disk may be full, or the folder may be read-only.
  ar: يتعذّر على الخادم أن يكتب في مجلد بياناته. لعل القرص ممتلئ، أو لعل المجلد للقراءة فقط.
store-damaged:
  en: The classroom’s database is damaged, or is not Hayra’s, and has been left untouched. Restore a backup or choose another data folder, then start the server again.
  ar: قاعدة بيانات الصفوف تالفة أو ليست لهذا البرنامج، وقد تُركت كما هي. يلزم استرجاع نسخة احتياطية أو اختيار مجلد بيانات آخر، ثم إعادة تشغيل الخادم.
store-newer:
  en: The classroom’s database was made by a newer Hayra, and has been left untouched. Upgrade Hayra or choose another data folder, then start the server again.
  ar: أنشأ قاعدةَ بيانات الصفوف إصدارٌ أحدث من هذا البرنامج، وقد تُركت كما هي. يلزم تحديث البرنامج أو اختيار مجلد بيانات آخر، ثم إعادة تشغيل الخادم.
