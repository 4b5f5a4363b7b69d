fan-range:
  en: A fan has from 1 to @limit branches, so it cannot show @number.
  ar: عدد فروع المروحة من 1 إلى @limit، فلا يمكنها عرض @number.
sentence-scores:
  en: This sentence needs @needed probabilities, one for each word and one for `</s>`.
  ar: عدد الاحتمالات اللازمة لهذه الجملة @needed، واحد لكل كلمة وواحد للرمز `</s>`.
needs-probabilities:
  en: Probabilities are needed here, and these are logs.
  ar: المطلوب هنا احتمالات، وهذه لوغاريتمات.
bytes-need-n:
  en: Bits per byte needs the number of tokens. Add `n`.
  ar: يحتاج حساب البتات لكل بايت إلى عدد الرموز. أضف `n`.
value-gone:
  en: With these settings there is no value named @name to show.
  ar: لا توجد مع هذه الإعدادات قيمة باسم @name لتُعرض.
example-too-long:
  en: In a lesson, the training and test text together can have at most @limit characters. The lab takes longer texts.
  ar: أقصى عدد من الحروف لنصَّي التدريب والاختبار معًا في الدرس هو @limit. والمختبر يقبل نصوصًا أطول.
example-needs-training:
  en: There is no training text. Give at least one sentence to count.
  ar: لا يوجد نص تدريب. اكتب جملة واحدة على الأقل لتُعدّ كلماتها.
example-needs-test:
  en: There is no test text. Give at least one sentence to score.
  ar: لا يوجد نص اختبار. اكتب جملة واحدة على الأقل لتُحسب حيرتها.
row-too-long:
  en: Listing every token after a history needs a vocabulary of at most @limit.
  ar: لعرض كل الرموز بعد سياق يجب ألا يزيد حجم المفردات على @limit.
