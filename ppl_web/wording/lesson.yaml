number: {en: Lesson @number, ar: الدرس @number}
minutes:
  en: {one: 1 minute, other: "@count minutes"}
  ar:
    zero: أقل من دقيقة
    one: دقيقة واحدة
    two: دقيقتان
    few: "@count دقائق"
    many: "@count دقيقة"
    other: "@count دقيقة"
previous: {en: Previous, ar: السابق}
next: {en: Next, ar: التالي}
pager: {en: Other lessons, ar: دروس أخرى}
done: {en: Finished, ar: أتممته}
answered: {en: "Questions answered:", ar: "الأسئلة التي أجبت عنها:"}
label-example: {en: Worked example, ar: مثال محلول}
label-calculator: {en: Your turn, ar: دورك}
label-figure: {en: Change it and watch, ar: غيّر وراقب}
label-question: {en: Check yourself, ar: اختبر نفسك}
label-trap: {en: The usual trap, ar: الفخ المعتاد}
label-summary: {en: Remember, ar: تذكّر}
check: {en: Check, ar: تحقّق}
right: {en: Right., ar: إجابة صحيحة.}
wrong: {en: Not quite., ar: إجابة غير صحيحة.}
choose-first: {en: Choose an answer first., ar: اختر إجابة أولًا.}
broken:
  en: This lesson’s file has faults. Mend them and reload the page.
  ar: في ملف هذا الدرس أخطاء. أصلحها ثم أعد تحميل الصفحة.
broken-files:
  en: These lesson files have faults, so they are left out of the course.
  ar: في ملفات الدروس هذه أخطاء، فاستُبعدت من القائمة.
