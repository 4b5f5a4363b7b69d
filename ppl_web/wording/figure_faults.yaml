no-token-scores:
  en: "@name has no score for each token. A heat map needs an example with `probs` or `model`."
  ar: "ليس في @name قيمة لكل رمز. تحتاج الخريطة الحرارية إلى مثال فيه `probs` أو `model`."
no-sentence:
  en: "@name has no markers to show. Chips need an example with `sentence`."
  ar: "ليس في @name رموز حدود تُعرض. تحتاج بطاقات الرموز إلى مثال فيه `sentence`."
too-many-columns:
  en: At most @limit columns fit side by side.
  ar: أقصى عدد من الأعمدة المتجاورة هو @limit.
slider-size:
  en: A slider’s numbers must be 0, or between $10^{-@limit}$ and $10^{@limit}$ in size.
  ar: يجب أن تكون أعداد شريط التمرير صفرًا، أو أن يقع مقدارها بين $10^{-@limit}$ و$10^{@limit}$.
no-ngram:
  en: "@name is not an n-gram model. This needs an example with `ngram`."
  ar: "ليس @name نموذج متتاليات كلمات (n-gram). المطلوب هنا مثال فيه `ngram`."
no-history:
  en: "@name names no history. Add `after` to it, with the words that come before."
  ar: "لا يحدد @name سياقًا. أضف إليه `after` ومعه الكلمات السابقة."
too-many-runs:
  en: This plot would run a model on typed text at every stop of its slider, so the slider may have at most @limit stops.
  ar: يشغّل هذا الرسم نموذجًا على نص يكتبه الطالب عند كل موضع من شريط التمرير، فأقصى عدد لمواضعه @limit.
