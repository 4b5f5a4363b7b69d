name: {en: Hayra, ar: حيرة}
skip: {en: Skip to the content, ar: انتقل إلى المحتوى}
navigation: {en: Site, ar: الموقع}
languages: {en: Language, ar: اللغة}
both: {en: Both, ar: معًا}
lessons: {en: Lessons, ar: الدروس}
calculator: {en: Calculator, ar: الحاسبة}
home: {en: Go to the lessons, ar: انتقل إلى الدروس}
error-title: {en: That did not work, ar: تعذّر إتمام الطلب}
offline:
  en: The server did not answer. What you typed is still here; check the connection and try again.
  ar: لم يُجب الخادم. ما كتبته باقٍ هنا، فتحقق من الاتصال وحاول مرة أخرى.
open-in-hayra: {en: Open in Hayra, ar: افتح في موقع حيرة}
footer:
  en: Hayra (حيرة) is Arabic for perplexity.
  ar: حيرة، لتعلّم مقياس الحيرة في نماذج اللغة.

hero-title: {en: "Perplexity, step by step", ar: الحيرة، خطوة بخطوة}
hero:
  en: "How well does a language model predict a text? Perplexity answers with one number, and finding it takes two moves: **flip** the text’s probability, then take the **Nth root**."
  ar: "ما مدى براعة نموذج اللغة (language model) في التنبؤ بنص ما؟ تجيب الحيرة (perplexity) بعدد واحد، ونصل إليه بخطوتين: **اقلب** احتمال النص، ثم خذ **الجذر النوني**."
start: {en: Start the first lesson, ar: ابدأ الدرس الأول}
try-it: {en: Try your own numbers, ar: جرّب أعدادك}
outline: {en: The course, ar: الدروس}
