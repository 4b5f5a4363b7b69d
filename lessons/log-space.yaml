order: 8
title: {en: Add logs instead, ar: اجمع اللوغاريتمات}
summary:
  en: A long product vanishes inside a computer. A sum of logarithms does not.
  ar: حاصل الضرب الطويل يتلاشى داخل الحاسوب، ومجموع اللوغاريتمات لا يتلاشى.

examples:
  last: {floats: 0.1^323, expect: {probability: 9.88e-324}}
  gone: {floats: 0.1^324, expect: {probability: 0, perplexity: ∞}}
  kept: {probs: 0.1^324, expect: {perplexity: 10}}
  tenths: {probs: 0.1 0.01 0.001, base: 10, expect: {log_sum: -6, loss: 2, perplexity: 100}}
  four: {probs: 0.1 0.2 0.5 0.1, expect: {log_sum: -6.9078, loss: 1.7269, perplexity: 5.6234}}
  square: {total: '@four.probability', n: 2, expect: {perplexity: 31.6}}
  mixed: {loss: '@four.loss', kind: log2, expect: {perplexity: 3.31}}
  quiz: {probs: -1 -3 -5, kind: log2, expect: {log_sum: -9, loss: 3, inverse: 512, perplexity: 8}}
  quiz_mixed: {loss: 3, expect: {perplexity: 20.1}}
  quiz_signed: {value: 2^-3, expect: {value: 0.125}}

blocks:
  - id: vanishing
    title: {en: The product that vanishes, ar: حاصل ضرب يتلاشى}
    en: |
      Give every token of a text the probability 0.1, and the perplexity is @kept. Now let a
      computer multiply. Its usual number, the 64-bit **float** or *double*, can only get so small.
      After 323 tokens the product is down to about @last.probability:1. At token @kept.n, only a page in, it
      becomes exactly @gone.probability, and the
      perplexity comes out as @gone.

      This is **underflow**. The model did nothing wrong; the arithmetic ran out of room.
    ar: |
      أعطِ كل رمز (token) في نصٍّ الاحتمال 0.1، تكن الحيرة (perplexity) @kept. والآن دع الحاسوب
      يُجري الضرب. إنه يخزّن الكسور عادةً بالفاصلة العائمة في 64 بتًا، ولهذا **العدد
      العائم** (float) حدٌّ لا ينزل عنه. فبعد 323
      رمزًا يبلغ حاصل الضرب نحو @last.probability:1. وعند الرمز
      رقم @kept.n، أي بعد صفحة تقريبًا، يصير @gone.probability تمامًا، وتخرج الحيرة @gone.

      يسمى هذا **تجاوز السعة السفلي** (underflow): تنهار القيمة إلى الصفر. لم يخطئ النموذج، وإنما
      عجز الحاسوب عن تمثيل عدد بهذا الصغر.

  - id: logs
    title: {en: Keep only the exponent, ar: احتفظ بالأس وحده}
    en: |
      0.001 is $10^{-3}$. That exponent, −3, is its **logarithm**, or *log*, in base 10. A log
      answers the question: *to what power must I raise the base to get this number?* A probability
      of 1 has log 0, and smaller ones have negative logs.

      When powers of one base multiply, their exponents add. So logs turn a tiny product into a comfortable sum:
    ar: |
      العدد 0.001 هو $10^{-3}$. وهذا الأس (exponent)، أي −3، هو **لوغاريتمه** (logarithm) للأساس 10.
      فاللوغاريتم جواب السؤال: *إلى أي أس أرفع الأساس لأحصل على هذا العدد؟* لوغاريتم الاحتمال 1
      صفر، ولوغاريتم ما دونه سالب.

      وعند ضرب قوى الأساس الواحد تُجمع أسسها. وهكذا يحوّل اللوغاريتم حاصل الضرب الضئيل إلى مجموع سهل:
    formula: $0.1 \times 0.01 \times 0.001$ $= 10^{-1-2-3}$ $= 10^{@tenths.log_sum}$

  - id: recipe
    en: |
      Every step of the recipe has an easier twin in this **log space**:

      | Before | With logs | Here |
      |---|---|---|
      | Multiply | Add | @tenths.log_sum |
      | Flip | Change the sign | 6 |
      | $N$th root | Divide by $N$ | @tenths.loss |

      The sum, @tenths.log_sum, is the text’s **log-likelihood**, and the @tenths.loss is called the
      **mean loss**. It is still an exponent, so finish by raising the base to it: $10^{@tenths.loss} @=tenths$.
    ar: |
      ولكل خطوة في طريقتنا نظير أسهل في **فضاء اللوغاريتم** (log space):

      | كنا | وصرنا | في مثالنا |
      |---|---|---|
      | نضرب | نجمع | @tenths.log_sum |
      | نقلب | نغيّر الإشارة | 6 |
      | نأخذ الجذر | نقسم على $N$ | @tenths.loss |

      يسمى المجموع @tenths.log_sum **الأرجحية اللوغاريتمية** (log-likelihood) للنص،
      ويسمى الناتج @tenths.loss **متوسط الخسارة** (mean loss). وهو ما زال أسًّا، فاختم برفع الأساس
      إليه: $10^{@tenths.loss} @=tenths$.

  - id: natural
    type: example
    title: {en: The same with natural logs, ar: الشيء نفسه باللوغاريتم الطبيعي}
    en: |
      Any base will do. Programs prefer the number $e \approx 2.718$. A log in that base is a
      **natural log**, the `ln` key, and `exp` undoes it by raising $e$ to a power. The mean loss,
      written $H$, is then in units called *nats*.

      Take four tokens, with probabilities 0.1, 0.2, 0.5 and 0.1.
    ar: |
      يصلح لذلك أي أساس. والبرامج تفضّل العدد $e \approx 2.718$، واللوغاريتم لهذا الأساس هو **اللوغاريتم
      الطبيعي** (natural log)، وزرّه `ln`، ويعكسه `exp` الذي يرفع $e$ إلى أس. ونرمز لمتوسط الخسارة
      بـ$H$، وتسمى وحدته هنا *النات* (nat).

      خذ أربعة رموز احتمالاتها
      0.1 و0.2 و0.5 و0.1.
    example: four
    show: logs
    after:
      en: |
        Check it the old way. The product is @four.probability, the flip is @four.inverse, and its
        fourth root is @four. (If you got @square:3, you took a square root.) The line about bits
        is a glimpse of [the next lesson](/lessons/entropy).
      ar: |
        تحقّق بالطريقة القديمة: حاصل الضرب @four.probability، ومقلوبه @four.inverse، وجذره الرابع
        @four. (إن حصلت على @square:3 فقد أخذت الجذر التربيعي.) أما سطر البتات (bits) فلمحة من
        [الدرس التالي](/lessons/entropy).

  - id: underflow
    type: figure
    title: {en: Break a real float, ar: ادفع العدد العائم إلى الانهيار}
    en: |
      The first column really multiplies floats, one by one. Lengthen the text until it breaks.
      Does a smaller probability break it sooner?
    ar: |
      في العمود الأول يضرب الحاسوب الأعداد العائمة فعلًا، واحدًا بعد واحد. أطِل النص حتى ينهار حاصل
      الضرب. هل يعجّل
      الاحتمال الأصغر بانهياره؟
    controls:
      n: {label: {en: Tokens, ar: عدد الرموز}, min: 4, max: 500, step: 4, value: 300, shows: $N = @n$}
      p:
        type: choice
        label: {en: Each token’s probability, ar: احتمال كل رمز}
        value: 0.1
        options:
          - {value: 0.5, label: '0.5'}
          - {value: 0.1, label: '0.1'}
          - {value: 0.01, label: '0.01'}
    examples:
      multiplied: {floats: '@p^@n'}
      added: {probs: '@p^@n'}
    charts:
      - type: columns
        columns:
          - title: {en: Multiply floats, ar: بالضرب}
            lines:
              - {label: {en: Product, ar: حاصل الضرب}, shows: '@multiplied.probability:3'}
              - {label: {en: Perplexity, ar: الحيرة}, shows: '@multiplied:4'}
          - title: {en: Add logs, ar: باللوغاريتمات}
            lines:
              - {label: {en: Sum of $\ln p$, ar: مجموع $\ln p$}, shows: '@added.log_sum'}
              - {label: {en: Perplexity, ar: الحيرة}, shows: '@added:4'}
      - type: plot
        along: n
        y_log: yes
        x_title: {en: Tokens, ar: عدد الرموز}
        series:
          - {label: {en: In a float, ar: في العدد العائم}, value: multiplied.probability}
          - {label: {en: True product, ar: حاصل الضرب الحقيقي}, value: added.probability}
    caption:
      en: With $N = @n$, multiplying gives @multiplied:4 and logs give @added:4. If the solid line drops to the floor, the float has become 0.
      ar: عند $N = @n$ يعطي الضرب @multiplied:4، وتعطي اللوغاريتمات @added:4. وإذا سقط الخط المتصل إلى القاع فقد صار العدد العائم صفرًا.

  - id: trap
    type: trap
    title: {en: "In by one base, out by another", ar: الدخول بأساس والخروج بغيره}
    en: |
      The base is yours to choose, but you must leave by the door you came in. In the example, the
      natural logs gave a mean loss of @four.loss. Raise $e$ to it and you get @four. Raise 2 to it
      and you get @mixed:3, which looks plausible and is wrong.

      Beware the name `log`: on a calculator it is base 10, and in Python it is base $e$.
    ar: |
      لك أن تختار الأساس، لكن اخرج من الباب الذي دخلت منه. في المثال أعطت اللوغاريتمات الطبيعية
      متوسط خسارة قدره @four.loss. إن رفعت إليه $e$ حصلت على @four، وإن رفعت إليه 2 حصلت على
      @mixed:3، وهو جواب يبدو معقولًا لكنه خطأ.

      واحذر الاسم `log`: فأساسه 10 في الآلة الحاسبة، و$e$ في لغة بايثون.

  - id: base-two
    type: question
    en: The base-2 logs of three tokens’ probabilities are −1, −3 and −5. What is the perplexity?
    ar: لوغاريتمات احتمالات ثلاثة رموز للأساس 2 هي −1 و−3 و−5. ما الحيرة؟
    options:
      - text: '@quiz'
        right: yes
        why:
          en: The sum is @quiz.log_sum, the mean loss is @quiz.loss, and $2^3 @=quiz$.
          ar: المجموع @quiz.log_sum، ومتوسط الخسارة @quiz.loss، و$2^3 @=quiz$.
      - text: '@quiz.loss'
        mistake: stop-at-bits
        why:
          en: That is the mean loss, which is still a log. Raise 2 to it.
          ar: هذا متوسط الخسارة، وهو ما زال لوغاريتمًا. ارفع 2 إليه.
      - text: '@quiz_mixed:3'
        mistake: log2-then-e
        why:
          en: That is $e^3$. These logs are in base 2, so the way back is $2^3$.
          ar: هذه قيمة $e^3$. واللوغاريتمات هنا للأساس 2، فطريق العودة $2^3$.
      - text: '@quiz_signed:3'
        mistake: no-flip
        why:
          en: That is $2^{-3}$. You kept the minus sign, which is to forget the flip.
          ar: هذه قيمة $2^{-3}$. أبقيت إشارة السالب، وهذا نسيان للقلب.

  - id: zero
    type: question
    en: A model gives one token of a long text a probability of exactly 0. Does working in log space make the perplexity finite?
    ar: أعطى نموذجٌ أحد رموز نص طويل احتمالًا يساوي الصفر تمامًا. هل يجعل العمل في فضاء اللوغاريتم الحيرة عددًا منتهيًا؟
    options:
      - text: {en: "No, the log of 0 is minus infinity.", ar: لا، فلوغاريتم الصفر سالب ما لا نهاية.}
        right: yes
        why:
          en: Logs rescue a product that is tiny, not one that is truly 0. The model itself must change, to give every token some probability.
          ar: تنقذ اللوغاريتمات حاصل الضرب الضئيل، لا الصفر الحقيقي. لا بد من تغيير النموذج نفسه ليعطي كل رمز شيئًا من الاحتمال.
      - text: {en: "Yes, the log of 0 is 0 and adds nothing.", ar: نعم، فلوغاريتم الصفر صفر لا يضيف شيئًا.}
        why:
          en: It is the log of 1 that is 0. As a probability sinks towards 0, its log falls without limit.
          ar: الذي لوغاريتمه صفر هو العدد 1. أما الاحتمال فكلما اقترب من الصفر هبط لوغاريتمه بلا حدود.
      - text: {en: "Yes, the other tokens average it away.", ar: نعم، فبقية الرموز تخفف أثره في المتوسط.}
        why:
          en: An infinite sum divided by $N$ is still infinite, however long the text.
          ar: المجموع اللانهائي يبقى لا نهائيًا بعد قسمته على $N$، مهما طال النص.
      - text: {en: "No, the sum of the logs underflows too.", ar: لا، فمجموع اللوغاريتمات ينهار هو أيضًا.}
        why:
          en: The “no” is right and the reason is wrong. A sum of logs does not underflow; this zero came from the model.
          ar: النفي صحيح والتعليل خطأ. مجموع اللوغاريتمات لا ينهار، وإنما جاء هذا الصفر من النموذج.

  - id: which-base
    type: question
    en: Two students score the same model on the same text. One uses base 2 throughout, and the other base $e$. Each reports a mean loss and a perplexity. What do they find?
    ar: قيّم طالبان النموذج نفسه على النص نفسه. التزم أحدهما الأساس 2، والتزم الآخر الأساس $e$، ثم قارنا متوسط الخسارة والحيرة. ماذا يجدان؟
    options:
      - text: {en: Only their mean losses differ., ar: يختلف متوسط الخسارة وحده.}
        right: yes
        why:
          en: The example’s mean loss is @four.bits in base 2 and @four.loss in base $e$. Each leads back to @four.
          ar: متوسط الخسارة في المثال @four.bits للأساس 2، و@four.loss للأساس $e$. وكلاهما يعود بنا إلى @four.
      - text: {en: Only their perplexities differ., ar: تختلف الحيرة وحدها.}
        why:
          en: The last step undoes the log, base and all. Perplexity can be found with no logs, so it cannot depend on their base.
          ar: الخطوة الأخيرة تلغي اللوغاريتم وأساسه معه. والحيرة تُحسب من غير لوغاريتمات أصلًا، فلا تتوقف على أساسها.
      - text: {en: Every line of their work agrees., ar: تتطابق أسطر الحساب كلها عندهما.}
        why:
          en: The logs themselves differ. That of 0.5 is −1 in base 2, and about −0.69 in base $e$.
          ar: اللوغاريتمات نفسها تختلف. فلوغاريتم 0.5 هو −1 للأساس 2، ونحو −0.69 للأساس $e$.

  - id: remember
    type: summary
    en: Add the logs of the tokens’ probabilities $p_i$ (that is the $\sum$), change the sign, divide by $N$, and undo the log in the same base. It is the same perplexity, safe from underflow.
    ar: اجمع لوغاريتمات احتمالات الرموز $p_i$ (وهذا معنى $\sum$)، وغيّر الإشارة، واقسم على $N$، ثم ارجع من اللوغاريتم بالأساس نفسه. إنها الحيرة نفسها، في مأمن من الانهيار إلى الصفر.
    formula: $\PP(W) = \exp\left(-\dfrac{1}{N} \sum_{i=1}^{N} \ln p_i\right)$

cards:
  - id: log-form
    front: {en: Write perplexity with logs., ar: اكتب صيغة الحيرة باللوغاريتمات.}
    back: $\PP(W) = \exp\left(-\dfrac{1}{N} \sum_{i=1}^{N} \ln p_i\right)$
  - id: why-logs
    front: {en: "What does log space cure, and what does it not?", ar: ما الذي يعالجه فضاء اللوغاريتم، وما الذي لا يعالجه؟}
    back:
      en: It cures underflow, where a tiny product collapses to 0. It does not cure a probability that really is 0.
      ar: يعالج تجاوز السعة السفلي، أي انهيار حاصل الضرب الضئيل إلى الصفر. ولا يعالج احتمالًا يساوي الصفر حقًا.
