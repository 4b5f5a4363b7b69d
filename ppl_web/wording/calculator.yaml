title: {en: Step calculator, ar: حاسبة الخطوات}
lede:
  en: Type what a model gave each token, and see every step to its perplexity.
  ar: اكتب ما أعطاه النموذج لكل رمز، وشاهد كل خطوة حتى تصل إلى حيرته (perplexity).
starts: {en: Start from, ar: ابدأ من}
start-probs: {en: Each token, ar: كل رمز}
start-total: {en: The whole text, ar: النص كاملًا}
start-loss: {en: A mean loss, ar: متوسط الخسارة}
probs: {en: One probability for each token, ar: احتمال واحد لكل رمز}
total: {en: "The text’s probability, $P(W)$", ar: احتمال النص $P(W)$}
loss: {en: The mean loss per token, ar: متوسط الخسارة لكل رمز}
probs-hint:
  en: Write `0.25`, `1/4` or `25%`, and `0.8^8` for eight tokens in a row. You can paste from a spreadsheet.
  ar: اكتب `0.25` أو `1/4` أو `25%`، واكتب `0.8^8` لثمانية رموز متتالية. ويمكنك اللصق من جدول بيانات.
total-hint:
  en: Write one number or an expression, such as `0.001` or `0.8^8 × 0.1 × 0.1`.
  ar: اكتب عددًا واحدًا أو تعبيرًا، مثل `0.001` أو `0.8^8 × 0.1 × 0.1`.
loss-hint:
  en: This is the cross-entropy loss that a training run reports, usually in nats.
  ar: هذه خسارة الإنتروبيا المتقاطعة (cross-entropy) التي تظهر أثناء التدريب، وتُقاس عادةً بالنات (nat).
n: {en: "Tokens, $N$", ar: عدد الرموز $N$}
n-optional: {en: $N$ (optional), ar: $N$ (اختياري)}
kind: {en: Read as, ar: نوع الأعداد}
kind-probability: {en: probabilities, ar: احتمالات}
kind-ln: {en: ln p, ar: ln p}
kind-log2: {en: log₂ p, ar: log₂ p}
kind-log10: {en: log₁₀ p, ar: log₁₀ p}
unit: {en: Unit, ar: الوحدة}
unit-ln: {en: nats, ar: نات}
unit-log2: {en: bits, ar: بت}
unit-log10: {en: base 10, ar: الأساس 10}
base: {en: Log base, ar: أساس اللوغاريتم}
base-automatic: {en: automatic, ar: تلقائي}
file: {en: Open a file, ar: افتح ملفًا}
file-hint:
  en: Text, CSV, TSV, or an API reply in JSON
  ar: نص أو CSV أو TSV أو رد واجهة برمجية بصيغة JSON
submit: {en: Show the steps, ar: اعرض الخطوات}
copy-link: {en: Copy the link, ar: انسخ الرابط}
copied: {en: Copied, ar: تم النسخ}
no-link:
  en: This input is too long to fit in a link.
  ar: هذه المدخلات أطول من أن يحملها رابط.
every-step: {en: See every step in the calculator, ar: شاهد كل الخطوات في الحاسبة}
direct-route: {en: The direct route, ar: الطريق المباشر}
log-route: {en: The log route, ar: طريق اللوغاريتمات}
checks: {en: Does it make sense?, ar: هل النتيجة معقولة؟}
with-n: {en: "With $N = @n$, as set", ar: "مع $N = @n$ كما حُدِّد"}
with-factors: {en: "With $N = @n$, the number of factors", ar: "مع $N = @n$، وهو عدد العوامل"}
picture:
  en: A long bar is a token that surprised the model. The line is the perplexity.
  ar: يدل الشريط الطويل على رمز فاجأ النموذج، والخط هو الحيرة.
picture-elided:
  en: These are the first and last tokens. The line is the perplexity of the whole text.
  ar: هذه أوائل الرموز وأواخرها، والخط هو حيرة النص كله.
