title: {en: Join a class, ar: انضم إلى صف}
invited: {en: You are joining @name., ar: ستنضم إلى صف @name.}
code: {en: Class code, ar: رمز الصف}
name: {en: Your name, ar: اسمك}
what-is-seen:
  en: Your instructor will see your name, and each answer that you give to a lesson’s question, an assigned problem or a question in class, with its mark and time. Other students see none of it. Nothing else that you do here is recorded, and leaving the class deletes it all.
  ar: سيرى مدرّسك اسمك، وكل إجابة تقدّمها عن سؤال في درس أو مسألة في واجب أو سؤال في القاعة، مع نتيجتها ووقتها. ولا يرى زملاؤك شيئًا من ذلك. لا يُسجَّل أي شيء آخر تفعله هنا، وإن غادرت الصف حُذف ذلك كله.
joined-before:
  en: "Joined before on another device? [Use your personal link](/join/resume): typing your name again starts a new record. Everything else in Hayra works without joining."
  ar: "هل انضممت من قبل على جهاز آخر؟ [استعمل رابطك الشخصي](/join/resume)، فكتابة اسمك مرة أخرى تبدأ سجلًّا جديدًا. وكل ما سوى الصف في الموقع يعمل دون انضمام."
already:
  en: This device is already in @name, and joining another class takes its place. To come back, first keep your personal link.
  ar: هذا الجهاز مسجّل في صف @name، وسيحل الصف الجديد محله. فاحفظ رابطك الشخصي أولًا لتتمكن من العودة.
left:
  en: You have left the class. Your name and answers were deleted.
  ar: غادرت الصف، وحُذف اسمك وإجاباتك.

assignments: {en: Your assignments, ar: واجباتك}
assignments-hint:
  en: Beside each is how many of its questions you have solved. A question to the room appears at the top of this page.
  ar: بجانب كل واجب عدد ما حللته من أسئلته. وإذا طُرح سؤال على القاعة ظهر في أعلى هذه الصفحة.
no-assignments:
  en: Nothing is assigned yet. A question to the room appears at the top of this page.
  ar: لا واجبات بعد. وإذا طُرح سؤال على القاعة ظهر في أعلى هذه الصفحة.
look-for-question: {en: Look for a new question, ar: تحقّق من وجود سؤال جديد}
send: {en: Send my answer, ar: أرسل إجابتي}
results: {en: Your results, ar: نتائجك}

personal: {en: Your personal link, ar: رابطك الشخصي}
personal-hint:
  en: It opens your record on another device, for whoever has it. Keep it somewhere private.
  ar: كل من معه هذا الرابط يستطيع فتح سجلّك على جهاز آخر، فاحفظه في مكان خاص.
show-link: {en: Show the link, ar: أظهر الرابط}
resume-title: {en: Carry on from this device, ar: تابع من هذا الجهاز}
resume-lede:
  en: Your personal link brings your assignments and results here. If the box is empty, paste the link into it.
  ar: يأتي رابطك الشخصي بواجباتك ونتائجك إلى هنا. إن كان الحقل فارغًا فالصق الرابط فيه.
resume: {en: Carry on, ar: تابع}

sign-out: {en: Sign out of this device, ar: سجّل الخروج من هذا الجهاز}
sign-out-means:
  en: Your record stays with the class. You will need your personal link to open it again.
  ar: يبقى سجلّك في الصف، وستحتاج إلى رابطك الشخصي لفتحه من جديد.
sign-out-sure: {en: "Yes, sign out", ar: نعم، سجّل خروجي}
leave: {en: Leave the class, ar: غادر الصف}
leave-means:
  en: Your name and all your answers will be deleted. This cannot be undone.
  ar: سيُحذف اسمك وجميع إجاباتك، ولا يمكن التراجع عن ذلك.
leave-sure: {en: "Yes, delete my record", ar: نعم، احذف سجلّي}
another: {en: Join another class, ar: انضم إلى صف آخر}
