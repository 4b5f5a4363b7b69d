empty:
  en: Nothing was entered. Type a number here to begin.
  ar: لم يُدخَل شيء. اكتب عددًا هنا لتبدأ.
not-a-number:
  en: "@item is not a number. Write it in digits, as in 3, 0.25, 1/4 or `8^(1/5)`."
  ar: "@item ليس عددًا. اكتبه بالأرقام، مثل 3 أو 0.25 أو 1/4 أو `8^(1/5)`."
division-by-zero:
  en: "@item is a division by zero."
  ar: في @item قسمة على صفر.
out-of-range:
  en: "@item is out of range: its exponent is too large to work with."
  ar: "@item خارج النطاق: أسّه أكبر من أن يُحسب."
result-out-of-range:
  en: "The result is out of range: its exponent would have more than 18 digits."
  ar: "الناتج خارج النطاق: يتألف أسّه من أكثر من 18 رقمًا."
not-a-fraction:
  en: "@item must be an exact decimal or fraction, such as 0.5 or 3/4."
  ar: يجب أن يكون @item كسرًا عشريًا أو عاديًا دقيقًا، مثل 0.5 أو 3/4.
not-a-count:
  en: This must be a whole number from @least up, and @item is not.
  ar: المطلوب عدد صحيح لا يقل عن @least، و@item ليس كذلك.
count-out-of-range:
  en: This must be a whole number from @least to @most, and @item is not.
  ar: المطلوب عدد صحيح من @least إلى @most، و@item ليس كذلك.
two-readings:
  en: "This can be read in two ways: @first or @second. Which did you mean?"
  ar: "يحتمل هذا قراءتين: @first أو @second. أيهما تقصد؟"
one-number-or-two:
  en: "@item could be one number or two factors, and that changes $N$. Which did you mean?"
  ar: قد يكون @item عددًا واحدًا أو عاملين، وهذا يغيّر $N$. أيهما تقصد؟
several-answers:
  en: "@item gives more than one value. Write only the one that is asked for."
  ar: في @item أكثر من قيمة. اكتب القيمة المطلوبة وحدها.
unknown-choice:
  en: "@item is not one of the choices: @choices."
  ar: "@item ليس من الخيارات المتاحة: @choices."
two-starts:
  en: Both @first and @second were given. Start from only one of them.
  ar: أُدخل @first و@second معًا. ابدأ من أحدهما فقط.

item-not-a-number:
  en: Item @position, @item, is not a number.
  ar: العنصر رقم @position، وهو @item، ليس عددًا.
item-division-by-zero:
  en: Item @position, @item, is a division by zero.
  ar: في العنصر رقم @position، وهو @item، قسمة على صفر.
item-out-of-range:
  en: "Item @position, @item, is out of range: its exponent is too large to work with."
  ar: "العنصر رقم @position، وهو @item، خارج النطاق: أسّه أكبر من أن يُحسب."
item-date:
  en: Item @position, @item, looks like a date, which is what a spreadsheet makes of a fraction. Write it as a decimal.
  ar: العنصر رقم @position، وهو @item، يبدو تاريخًا، وبرامج الجداول تحوّل الكسور العادية إلى تواريخ. اكتبه كسرًا عشريًا.
item-one-or-several:
  en: Item @position, @item, could be the value of one token or of several, and that changes $N$. Give each token one number, with spaces between them.
  ar: العنصر رقم @position، وهو @item، قد يكون قيمة رمز واحد أو قيم عدة رموز، وهذا يغيّر $N$. اكتب لكل رمز عددًا واحدًا، وافصل بين الأعداد بمسافات.
item-placeholder:
  en: Item @position, @item, is not a real log-probability. The API sends it for a token that it did not score, so the perplexity of this text is unknown.
  ar: العنصر رقم @position، وهو @item، ليس لوغاريتم احتمال حقيقيًا، بل قيمة ترسلها الواجهة البرمجية للرمز الذي لم تحسب احتماله، فلا يمكن معرفة حيرة هذا النص.
item-above-one:
  en: Item @position, @item, is above 1. A probability lies between 0 and 1.
  ar: العنصر رقم @position، وهو @item، أكبر من 1، والاحتمال يقع بين 0 و1.
item-negative:
  en: Item @position, @item, is negative. A probability lies between 0 and 1.
  ar: العنصر رقم @position، وهو @item، سالب، والاحتمال يقع بين 0 و1.
item-looks-like-log:
  en: Item @position, @item, is negative, and none is positive. These look like log-probabilities.
  ar: العنصر رقم @position، وهو @item، سالب، وليس في العناصر موجب. يبدو أن هذه لوغاريتمات احتمالات.
item-positive-log:
  en: Item @position, @item, is positive, but a log-probability is at most 0.
  ar: العنصر رقم @position، وهو @item، موجب، ولوغاريتم الاحتمال لا يزيد على 0.

total-needs-n:
  en: A total needs $N$, the number of tokens in the text.
  ar: احتمال النص وحده لا يكفي. أدخل $N$، وهو عدد رموز النص.
total-above-one:
  en: "@item is above 1. A probability lies between 0 and 1."
  ar: "@item أكبر من 1، والاحتمال يقع بين 0 و1."
total-negative:
  en: "@item is negative, so it is not a probability. It looks like a log-probability."
  ar: "@item سالب، فليس احتمالًا. يبدو أنه لوغاريتم احتمال."
total-positive-log:
  en: "@item is positive, but a log-probability is at most 0."
  ar: "@item موجب، ولوغاريتم الاحتمال لا يزيد على 0."
negative-loss:
  en: "@item is negative, but a loss is at least 0. A loss is a log-probability with its sign changed."
  ar: "@item سالب، والخسارة لا تقل عن 0، فهي لوغاريتم الاحتمال بعد تغيير إشارته."

missing-value:
  en: A value seems to be missing after @item. Skipping it would change $N$, so fill it in or close the gap.
  ar: يبدو أن هناك قيمة ناقصة بعد @item. وتخطّيها يغيّر $N$، فأكملها أو احذف موضعها الفارغ.
missing-first-value:
  en: The first value seems to be missing. Skipping it would change $N$, so fill it in or close the gap.
  ar: يبدو أن القيمة الأولى ناقصة. وتخطّيها يغيّر $N$، فأكملها أو احذف موضعها الفارغ.
list-or-table:
  en: These numbers stand in rows and columns with no headings. Are they all the tokens of one text, or is only one column or row meant? Square brackets around them make them one list.
  ar: هذه الأعداد مرتبة في صفوف وأعمدة بلا عناوين. أهي كلها قيم رموز نص واحد، أم المقصود عمود أو صف منها؟ إن وضعتها بين قوسين مربعين قُرئت قائمة واحدة.
not-scores:
  en: These values are named @item, which is neither a probability nor its log. Give the probability of each token.
  ar: اسم هذه القيم @item، وليس هذا احتمالًا ولا لوغاريتم احتمال. أدخل احتمال كل رمز.
losses-or-probabilities:
  en: The title, @item, speaks of losses. Are these values losses or probabilities? A heading such as `loss` or `prob` just above them settles it.
  ar: العنوان، وهو @item، يذكر الخسارة. أهذه قيم خسارة أم احتمالات؟ يكفي لحسم ذلك أن تكتب فوقها مباشرة كلمة «الخسارة» أو «الاحتمال».
empty-cell:
  en: Row @row has no probability. Skipping it would change $N$, so fill it in or delete the row.
  ar: لا احتمال في الصف رقم @row. وتخطّيه يغيّر $N$، فأكمله أو احذف الصف.
extra-cell:
  en: Row @row has more cells than the table has columns. If a comma in it is a decimal mark, write a point instead.
  ar: خلايا الصف رقم @row أكثر من أعمدة الجدول. إن كانت فيه فاصلة عشرية فاكتب مكانها نقطة.
total-row:
  en: Is row @row, @item, a summary of the rows above it, or a token?
  ar: في الصف رقم @row نجد @item. أهو ملخص للصفوف التي فوقه أم رمز من النص؟
product-or-factor:
  en: Is $P(W)$ here the probability of the whole text, or of one token named $W$?
  ar: هل $P(W)$ هنا احتمال النص كله، أم احتمال رمز واحد اسمه $W$؟
which-column:
  en: More than one column could hold the probabilities. Which one should be read?
  ar: أكثر من عمود يصلح أن يكون عمود الاحتمالات. أيها نقرأ؟
not-a-table:
  en: No column of probabilities was found. Give one row for each token, with its probability in a column of its own.
  ar: لم نجد عمودًا للاحتمالات. اجعل لكل رمز صفًا، وضع احتماله في عمود مستقل.
bad-json:
  en: This JSON is broken or cut short at line @line.
  ar: نص JSON هذا معطوب أو مبتور عند السطر رقم @line.
not-json:
  en: This reply was printed as Python objects. Print it as JSON, with `json.dumps(reply)` or `reply.model_dump_json()`.
  ar: طُبع هذا الرد بصيغة كائنات Python. اطبعه بصيغة JSON، باستعمال `json.dumps(reply)` أو `reply.model_dump_json()`.
no-logprobs:
  en: This JSON holds no log-probabilities. Ask the API for them with `logprobs`.
  ar: ليس في نص JSON هذا لوغاريتمات احتمالات. اطلبها من الواجهة البرمجية بالخيار `logprobs`.
which-choice:
  en: This reply holds several completions, each with its own perplexity. Which one should be read?
  ar: في هذا الرد عدة إكمالات، ولكل منها حيرته. أيها نقرأ؟
not-text:
  en: This file is not text. From a spreadsheet, save it as CSV, or copy the cells and paste them.
  ar: هذا الملف ليس نصًا. احفظه من برنامج الجداول بصيغة CSV، أو انسخ الخلايا والصقها.

token-count:
  en: The number of tokens is @tokens, but the number of values is @values.
  ar: عدد الرموز @tokens، لكن عدد القيم @values.
off-slider:
  en: "@item is not one of this slider’s stops, which run from @least to @most."
  ar: "@item ليس من مواضع شريط التمرير هذا، وهي من @least إلى @most."
bad-weights:
  en: The weights cannot be negative, and at least one must be above 0.
  ar: لا يجوز أن تكون الأوزان سالبة، ولا بد أن يزيد أحدها على 0.
empty-text:
  en: The test text is empty. Type a few words.
  ar: نص الاختبار فارغ. اكتب بضع كلمات.
word-not-in-model:
  en: "This model has no word @item. It knows only these: @words."
  ar: "لا يعرف هذا النموذج الكلمة @item، وكل ما يعرفه هذه الكلمات: @translated."

too-many-values:
  en: There are too many values. The limit is @limit.
  ar: القيم أكثر من المسموح به. الحد الأقصى @limit.
too-many-mixed-values:
  en: Past @limit values, every one must be a plain decimal such as 0.25, with no fraction, percentage or word among them.
  ar: إذا زاد عدد القيم على @limit وجب أن تكون كلها كسورًا عشرية مثل 0.25، ليس بينها كسر عادي ولا نسبة مئوية ولا كلمة.
too-many-parts:
  en: This request has too many parts. The limit is @limit.
  ar: أجزاء هذا الطلب أكثر من المسموح به. الحد الأقصى @limit.
too-many-expressions:
  en: There are too many different expressions and runs. Their limit is @limit characters in all; decimals and fractions do not count toward it.
  ar: التعبيرات والقوى المختلفة أكثر من المسموح به. أقصى مجموع لحروفها @limit، ولا تدخل فيه الكسور العشرية والعادية.
expression-too-long:
  en: This is too long for one number. The limit is @limit characters.
  ar: هذا أطول من أن يكون عددًا واحدًا. أقصى عدد للحروف @limit.
text-too-long:
  en: This text is too long. The limit is @limit characters.
  ar: هذا النص أطول من المسموح به. أقصى عدد للحروف @limit.

http-400:
  en: The request could not be read. Send a query, a form or a JSON object.
  ar: تعذّرت قراءة الطلب. أرسل استعلامًا أو استمارة أو كائن JSON.
http-404:
  en: There is no page at this address.
  ar: لا توجد صفحة بهذا العنوان.
http-405:
  en: This address does not take that kind of request.
  ar: لا يقبل هذا العنوان هذا النوع من الطلبات.
http-413:
  en: That is too much to send at once. The limit is @megabytes MB.
  ar: هذا أكبر من أن يُرسل دفعة واحدة. الحد الأقصى @megabytes ميغابايت.
http-500:
  en: Something went wrong on the server. What you typed has not been lost; please try again.
  ar: حدث خطأ في الخادم. لم يضع ما كتبته، فحاول مرة أخرى.
