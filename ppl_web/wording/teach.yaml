sign-in-title: {en: Instructor’s sign-in, ar: دخول المدرّس}
where-the-link-is:
  en: "Sign in with the link that the server printed in its terminal when it started. The command `hayra secret` prints it again."
  ar: "ادخل بالرابط الذي طبعه الخادم في نافذة الأوامر عند تشغيله. والأمر `hayra secret` يطبعه من جديد."
paste-link: {en: Or paste the link here, ar: أو الصق الرابط هنا}
sign-in: {en: Sign in, ar: سجّل الدخول}
sign-out: {en: Sign out, ar: سجّل الخروج}
are-you-a-student: {en: A student? Join your class, ar: أنت طالب؟ انضم إلى صفّك}

classes: {en: Your classes, ar: صفوفك}
lede:
  en: Name a class, put its code on the projector, and see which mistakes it is making.
  ar: سمِّ صفًّا، واعرض رمزه على الشاشة، وشاهد الأخطاء التي يقع فيها طلابه.
not-an-exam:
  en: "This is practice, not a proctored exam: the calculator is one click away."
  ar: هذا تدريب وليس امتحانًا مراقَبًا، فالحاسبة على بعد نقرة واحدة.
class-name: {en: Class name, ar: اسم الصف}
create: {en: Create a class, ar: أنشئ صفًّا}
size:
  en: {one: 1 student, other: "@count students"}
  ar:
    zero: لا طلاب
    one: طالب واحد
    two: طالبان
    few: "@count طلاب"
    many: "@count طالبًا"
    other: "@count طالب"
class-pages: {en: This class, ar: هذا الصف}
tab-live: {en: Live view, ar: المتابعة}
tab-assignments: {en: Assignments, ar: الواجبات}
tab-projector: {en: Projector, ar: شاشة العرض}
tab-ask: {en: Ask the room, ar: اسأل القاعة}
tab-settings: {en: Settings, ar: الإعدادات}

pause: {en: Pause the updates, ar: أوقف التحديث التلقائي}
resume: {en: Resume the updates, ar: استأنف التحديث التلقائي}
mistakes: {en: The class’s mistakes, ar: أخطاء الصف}
mistakes-hint:
  en: Ranked by how many students have made each, with the lesson to reteach.
  ar: مرتّبة بعدد من وقع فيها من الطلاب، ومع كل خطأ الدرس الذي يحسن إعادة شرحه.
no-mistakes: {en: None has been recognised yet., ar: لم يُرصد خطأ معروف بعد.}
unexplained:
  en: "Wrong answers that fit no known mistake: @number."
  ar: "عدد الإجابات الخاطئة التي لا يفسّرها خطأ معروف: @number."
progress: {en: Progress, ar: التقدّم}
progress-hint:
  en: How many students have solved every question of a lesson or set.
  ar: عدد من حلّوا جميع أسئلة الدرس أو المجموعة.
no-progress: {en: Nothing has been assigned or begun., ar: لا واجبات بعد، ولم يبدأ أحد درسًا.}
begun: {en: Begun, ar: بدؤوا}
accuracy: {en: Right at the first try, ar: الصواب من أول محاولة}
accuracy-hint:
  en: Of the students who tried each question, how many were right at once and with no hint.
  ar: عدد من أصابوا من أول مرة وبلا تلميح، من بين من حاولوا حل السؤال.
show-all: {en: Show the older sets and questions too, ar: اعرض المجموعات والأسئلة الأقدم أيضًا}
students: {en: Students, ar: الطلاب}
no-students:
  en: Nobody has joined yet. The projector page shows the code.
  ar: لم ينضم أحد بعد. تجد رمز الصف في شاشة العرض.
export-students: {en: Students as CSV, ar: نزّل جدول الطلاب}
export-answers: {en: Every answer as CSV, ar: نزّل جدول الإجابات}

assign-lessons: {en: Assign the ticked lessons, ar: كلّف الصف بالدروس المحددة}
lessons-saved: {en: The assigned lessons are saved., ar: حُفظت الدروس المطلوبة.}
show-code: {en: Show the join code, ar: اعرض رمز الصف}
sets: {en: Practice sets, ar: مجموعات التمارين}
sets-hint:
  en: Everyone gets the same problems. Withdrawing a set keeps its results.
  ar: يحل الجميع المسائل نفسها. وسحب المجموعة لا يحذف نتائجها.
assign-set: {en: Assign a new set, ar: كلّف الصف بمجموعة جديدة}
withdraw: {en: Withdraw, ar: اسحبها}

scan-or-open: {en: "Scan the code, or open", ar: امسح الرمز بهاتفك، أو افتح}
and-enter: {en: and enter, ar: ثم أدخل}
joined: {en: Joined, ar: المنضمّون}
join-link: {en: The QR code’s link, ar: الرابط الذي يحمله رمز QR}
to-live-view: {en: "Live view (shows names)", ar: المتابعة (تظهر فيها الأسماء)}
ask-hint:
  en: The question appears on the projector and on each student’s class page. Each student has one answer, and sees no mark until you reveal it.
  ar: يظهر السؤال على شاشة العرض وفي صفحة الصف عند كل طالب. لكل طالب إجابة واحدة، ولا يرى نتيجتها حتى تكشف الجواب.
ask-problem: {en: A fresh problem, ar: مسألة جديدة}
ask-lesson: {en: A question from a lesson, ar: سؤال من أحد الدروس}
kind: {en: Kind of problem, ar: نوع المسألة}
ask: {en: Ask, ar: اطرح السؤال}
answered: {en: Answered, ar: أجابوا}
reveal: {en: Reveal the answer, ar: اكشف الجواب}
end: {en: End the question, ar: أنهِ السؤال}
group-other: {en: Other answers, ar: إجابات أخرى}
group-correct: {en: The right answer, ar: الجواب الصحيح}
group-close: {en: Too few digits, ar: إجابات تنقصها أرقام}
group-wrong: {en: Other wrong answers, ar: إجابات خاطئة أخرى}

joining-open:
  en: Joining is open to anyone who has the code.
  ar: الانضمام متاح لكل من معه الرمز.
joining-closed:
  en: Joining is closed. Those who have joined carry on, and their personal links still work.
  ar: الانضمام مغلق. من انضموا يتابعون عملهم، وروابطهم الشخصية ما زالت تعمل.
close-joining: {en: Close joining, ar: أغلق الانضمام}
open-joining: {en: Open joining, ar: افتح الانضمام}
rename: {en: Rename, ar: غيّر الاسم}
remove-idle: {en: Remove the students who have answered nothing, ar: أزل من لم يجيبوا عن شيء}
remove-idle-means:
  en: This clears out false and doubled names. Anyone removed by mistake can join again while joining is open.
  ar: يخلّصك هذا من الأسماء الوهمية والمكررة. ومن أُزيل خطأً يستطيع الانضمام من جديد ما دام الانضمام مفتوحًا.
remove-idle-sure: {en: "Yes, remove them", ar: نعم، أزلهم}
delete: {en: Delete this class, ar: احذف هذا الصف}
delete-means:
  en: Its students, assignments and answers will all be deleted. This cannot be undone.
  ar: سيُحذف طلابه وواجباته وإجاباته جميعًا، ولا يمكن التراجع عن ذلك.
delete-sure: {en: "Yes, delete it all", ar: نعم، احذف كل شيء}

attempts: {en: "Attempts, the latest first", ar: المحاولات، من الأحدث إلى الأقدم}
new-link: {en: Make a new personal link, ar: أنشئ رابطًا شخصيًّا جديدًا}
new-link-means:
  en: For a student who has lost theirs. The old link stops working, and their devices are signed out.
  ar: هذا لمن أضاع رابطه. يتوقف الرابط القديم عن العمل، ويُسجَّل خروج الطالب من أجهزته.
new-link-sure: {en: "Yes, make a new link", ar: نعم، أنشئ رابطًا جديدًا}
new-link-made:
  en: Give this link to the student. It is shown only once.
  ar: أعطِ الطالب هذا الرابط، فلن يُعرض مرة أخرى.
remove: {en: Remove this student, ar: أزل هذا الطالب}
remove-means:
  en: Their name and all their answers will be deleted. This cannot be undone.
  ar: سيُحذف اسمه وجميع إجاباته، ولا يمكن التراجع عن ذلك.
remove-sure: {en: "Yes, remove", ar: نعم، أزله}
