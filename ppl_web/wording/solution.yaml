factors-title: {en: Find each token’s probability, ar: أوجد احتمال كل رمز}
factors:
  en: For each test token in turn, count it after the word before it in training, and divide by the count of that earlier word.
  ar: لكل رمز في نص الاختبار بالترتيب، عُدّ مرات مجيئه بعد الكلمة السابقة له في نص التدريب، واقسم على تكرار تلك الكلمة.
factors-smoothed-title: {en: Find each token’s probability, ar: أوجد احتمال كل رمز}
factors-smoothed:
  en: For each test token in turn, take the count of its pair plus $k$, over the count of the word before it plus $kV$. Add-one has $k = 1$.
  ar: لكل رمز في نص الاختبار بالترتيب، أضف $k$ إلى تكرار ثنائيته، واقسم على تكرار الكلمة السابقة له مضافًا إليه $kV$. وفي تنعيم لابلاس $k = 1$.
pool-title: {en: Pool the sentences, ar: ضُمّ الجملتين}
pool:
  en: Their tokens add, and their probabilities multiply.
  ar: اجمع عددَي رموزهما، واضرب احتماليهما.
weigh-title: {en: Pool the batches, ar: ضُمّ الدفعتين}
weigh:
  en: A batch’s mean loss times its tokens is its total loss, and totals can be added.
  ar: متوسط خسارة الدفعة مضروبًا في عدد رموزها هو خسارتها الكلية، والخسائر الكلية يصح جمعها.
each-model-title: {en: Find each perplexity, ar: أوجد حيرة كل نموذج}
each-model:
  en: The models share a vocabulary and a test text, so their perplexities can be compared.
  ar: المفردات واحدة ونص الاختبار واحد، فتصح المقارنة بين قيم الحيرة.
lowest-title: {en: Take the lowest, ar: اختر الأدنى}
lowest:
  en: The least perplexed model gave the text the greatest probability.
  ar: أقل النماذج حيرةً هو الذي أعطى النص أعلى احتمال.
undo-root-title: {en: Undo the root, ar: ألغِ الجذر}
undo-root:
  en: Raise the perplexity to the power $N$.
  ar: ارفع الحيرة إلى الأس $N$.
undo-flip-title: {en: Undo the flip, ar: ألغِ القلب}
undo-flip:
  en: Flipping a second time gives the probability back.
  ar: القلب مرة ثانية يعيد الاحتمال.
find-power-title: {en: Flip the probability, ar: اقلب الاحتمال}
find-power:
  en: The flipped number is the perplexity, used $N$ times as a factor.
  ar: المقلوب هو الحيرة مرفوعةً إلى الأس $N$.
count-factors-title: {en: Find the exponent, ar: أوجد الأس}
count-factors:
  en: Multiply up until you get there, or divide one log by the other.
  ar: كرّر الضرب حتى تبلغ المقلوب، أو اقسم أحد اللوغاريتمين على الآخر.
bits-each-title: {en: Find the bits per token, ar: أوجد البتات لكل رمز}
bits-each:
  en: That is the base-2 log of the perplexity.
  ar: وهي لوغاريتم الحيرة للأساس 2.
share-bits-title: {en: Divide, ar: اقسم}
share-bits:
  en: The bits of the whole text, over the bits of one token, give the number of tokens.
  ar: بتات النص كله مقسومةً على بتات الرمز الواحد تعطي عدد الرموز.
