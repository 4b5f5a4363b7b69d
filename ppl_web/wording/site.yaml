skip: {en: Skip to the content, ar: انتقل إلى المحتوى}
navigation: {en: Site, ar: الموقع}
languages: {en: Language, ar: اللغة}
both: {en: Both, ar: معًا}
lessons: {en: Lessons, ar: الدروس}
more: {en: More, ar: المزيد}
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
see-tools: {en: See all the tools, ar: تصفّح الأدوات}
try-it: {en: Try your own numbers, ar: جرّب أعدادك}
outline: {en: The course, ar: الدروس}

group-work: {en: Work it out, ar: احسب}
group-revise: {en: Get ready for the exam, ar: استعد للامتحان}
group-class: {en: In class, ar: في قاعة الدرس}
calculator: {en: Calculator, ar: الحاسبة}
about-calculator:
  en: Every step from probabilities, logs or a loss to a perplexity.
  ar: كل خطوة من الاحتمالات أو اللوغاريتمات أو الخسارة إلى الحيرة.
compare: {en: Compare models, ar: قارن بين النماذج}
about-compare:
  en: Which model wins, and whether the contest was fair.
  ar: أي النماذج يفوز، وهل كانت المقارنة عادلة.
lab: {en: Lab, ar: المختبر}
about-lab:
  en: Train an n-gram model on any English or Arabic text, and see its counts.
  ar: درّب نموذج متتاليات كلمات (n-gram) على أي نص عربي أو إنجليزي، وشاهد تكراراته.
practice: {en: Practice, ar: التمارين}
about-practice:
  en: Fresh problems, with feedback that names your mistake.
  ar: مسائل متجددة، وتصحيح يبيّن لك موضع خطئك.
cards: {en: Flash cards, ar: بطاقات المراجعة}
about-cards:
  en: The ones that you miss come back sooner.
  ar: ما تخطئ فيه منها يعود إليك أسرع.
cheat-card: {en: Cheat card, ar: ورقة الخلاصة}
about-cheat-card:
  en: The whole topic on one printed page.
  ar: الموضوع كله في صفحة واحدة للطباعة.
glossary: {en: Glossary, ar: مسرد المصطلحات}
about-glossary:
  en: Each term in English and Arabic, with the lesson that teaches it.
  ar: كل مصطلح بالعربية والإنجليزية، مع الدرس الذي يشرحه.
worksheet: {en: Worksheets, ar: أوراق العمل}
about-worksheet:
  en: Printable problems with an answer key, or questions for Moodle.
  ar: مسائل للطباعة مع مفتاح إجاباتها، أو أسئلة لمنصة مودل (Moodle).
join: {en: Join, ar: انضم}
joined: {en: Class, ar: صفّي}
about-join:
  en: Enter your class’s code, then see your assignments and results.
  ar: أدخل رمز صفّك، ثم تابع واجباتك ونتائجك.
teach: {en: Teach a class, ar: درّس صفًّا}
about-teach:
  en: Students join from a QR code, and you see which mistakes they are making.
  ar: ينضم الطلاب برمز QR، فترى الأخطاء التي يقعون فيها.
