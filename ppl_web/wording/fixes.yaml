did-you-mean: {en: "Did you mean @reading?", ar: هل تقصد @reading؟}
read-as: {en: Read it as @reading, ar: اقرأه هكذا @reading}
read-as-ln: {en: Read as natural logs, ar: اقرأها لوغاريتمات طبيعية}
read-as-log2: {en: Read as base-2 logs, ar: اقرأها لوغاريتمات للأساس 2}
read-as-log10: {en: Read as base-10 logs, ar: اقرأها لوغاريتمات للأساس 10}
read-as-losses: {en: Read them as losses, ar: اقرأها قيم خسارة}
read-as-probabilities: {en: Read them as probabilities, ar: اقرأها احتمالات}
read-as-one-number: {en: One number, ar: عدد واحد}
read-as-two-numbers: {en: Two factors, ar: عاملان}
use-column: {en: Read column @name, ar: اقرأ العمود @name}
use-row: {en: Read row @name, ar: اقرأ الصف @name}
read-as-list: {en: Read them all as one list, ar: اقرأها كلها قائمة واحدة}
read-anyway: {en: Read them anyway, ar: اقرأها رغم ذلك}
skip-missing: {en: "Nothing is missing: close the gap", ar: "لا شيء ناقص: احذف الموضع الفارغ"}
use-choice: {en: Read completion @number, ar: اقرأ الإكمال رقم @number}
drop-last-row: {en: "A summary: leave it out", ar: "ملخص: استبعده"}
drop-product: {en: "The whole text’s: leave it out", ar: "احتمال النص كله: استبعده"}
keep-last-row: {en: "A token: count it", ar: "رمز: عُدَّه"}
