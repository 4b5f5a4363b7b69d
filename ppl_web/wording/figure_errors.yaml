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
