order: 5
title: {en: Check your answer, ar: تحقّق من جوابك}
summary:
  en: Three quick checks that catch most slips before an examiner does.
  ar: ثلاثة فحوص سريعة تكشف معظم الزلات قبل أن يكشفها المصحّح.

examples:
  coin: {probs: (1/2)^5, expect: {inverse: 32, perplexity: 2}}
  die: {probs: (1/6)^2, expect: {perplexity: 6}}
  five_digits: {probs: (1/10)^5, expect: {perplexity: 10}}
  seven_digits: {probs: (1/10)^7, expect: {perplexity: 10}}
  colours: {probs: (1/3)^4, expect: {perplexity: 3}}
  twelve: {probs: (1/8)^12, expect: {perplexity: 8}}
  restaurant: {probs: (1/1446)^9, expect: {perplexity: 1446}}
  mixed: {probs: 1/2 1/4 1/10, expect: {inverse: 80, perplexity: 4.3089}}
  miscounted: {probs: (1/10)^5, n: 6, expect: {perplexity: 6.81}}
  any: {derive: uniform}
  yours: {probs: 1/3 1/4 1/9 1/12, expect: {inverse: 1296, perplexity: 6}}

blocks:
  - id: known-answer
    title: {en: A case whose answer you know, ar: حالة تعرف جوابها سلفًا}
    en: |
      If every token has one chance in $k$, the model is choosing among $k$ equally likely options
      each time: a **uniform distribution**. So its perplexity had better be $k$. This is the **sanity check**: when you doubt
      a formula, or your memory of it, try it on this case first.
    ar: |
      إذا كان لكل رمز (token) فرصة واحدة من $k$، فالنموذج يختار في كل مرة من بين خيارات متساوية
      الاحتمال عددها $k$، وهذا هو **التوزيع المنتظم** (uniform distribution). فلا بد أن تكون حيرته (perplexity) $k$. هذا هو **فحص التحقق**
      (sanity check): متى شككت في صيغة، أو في حفظك لها، فجرّبها أولًا على هذه الحالة.

  - id: coin
    type: example
    title: {en: Five tosses of a coin, ar: خمس رميات لقطعة نقد}
    en: Each toss has two equally likely results, so we expect @coin.
    ar: لكل رمية نتيجتان متساويتا الاحتمال، فنتوقع أن يكون الجواب @coin.
    example: coin
    after:
      en: |
        The same happens whatever the numbers:

        | Tokens | $k$ | $N$ | $\PP$ |
        |---|---|---|---|
        | Rolls of a die | 6 | @die.n | @die |
        | Random digits | 10 | @five_digits.n | @five_digits |
        | More random digits | 10 | @seven_digits.n | @seven_digits |
        | Three colours | 3 | @colours.n | @colours |
        | Restaurant words | 1446 | @restaurant.n | @restaurant |

        The last row guesses blindly among the 1446 words of the Berkeley Restaurant corpus, a
        collection of questions about where to eat.
      ar: |
        ويحدث الشيء نفسه مهما كانت الأعداد:

        | الرموز | $k$ | $N$ | $\PP$ |
        |---|---|---|---|
        | رميات نرد | 6 | @die.n | @die |
        | أرقام عشوائية | 10 | @five_digits.n | @five_digits |
        | أرقام عشوائية أكثر | 10 | @seven_digits.n | @seven_digits |
        | ثلاثة ألوان | 3 | @colours.n | @colours |
        | كلمات المطاعم | 1446 | @restaurant.n | @restaurant |

        الصف الأخير تخمين أعمى بين 1446 كلمة، هي كلمات مجموعة من الأسئلة عن المطاعم تُعرف بمدونة
        بيركلي النصية (Berkeley Restaurant corpus).

  - id: any-k
    type: figure
    title: {en: The length makes no difference, ar: لا أثر للطول}
    en: Move $N$ and watch the flip explode while the perplexity stays put. Then move $k$.
    ar: حرّك $N$ ولاحظ كيف يتضخم المقلوب والحيرة ثابتة في مكانها. ثم حرّك $k$.
    controls:
      k:
        label: {en: Options, ar: عدد الخيارات}
        shows: $k = @k$
        min: 1
        max: 20
        value: 10
      n:
        label: {en: Tokens, ar: عدد الرموز}
        shows: $N = @n$
        min: 1
        max: 12
        value: 5
    examples:
      now: {probs: (1/@k)^@n}
    formula: $\PP = \sqrt[@n]{@k^@n}$ $@=now$
    charts:
      - type: plot
        along: n
        y_log: yes
        x_title: {en: Tokens, ar: عدد الرموز}
        series:
          - {label: {en: Perplexity, ar: الحيرة}, value: now}
          - {label: {en: The flip, ar: المقلوب}, value: now.inverse}
    caption:
      en: With $N = @n$ the flip is @now.inverse, and the root brings it back to @now.
      ar: عند $N = @n$ يكون المقلوب @now.inverse، ويعيده الجذر إلى @now.

  - id: why
    title: {en: Why it always works, ar: لماذا ينجح دائمًا}
    en: |
      Follow the recipe with letters. $N$ factors of $1/k$ multiply to $1/k^N$, also written
      $@any.probability$. The flip is $@any.inverse$. The $N$th root undoes the $N$th power, and
      $N$ is gone.
    ar: |
      اتبع الطريقة نفسها بالحروف. لدينا عوامل عددها $N$ وكل منها $1/k$، فحاصل ضربها $1/k^N$،
      ويُكتب أيضًا $@any.probability$. ومقلوبه $@any.inverse$. ثم يلغي الجذر النوني الأس $N$، فلا
      يبقى للطول أثر.
    formula: $\PP = \sqrt[N]{\dfrac{1}{@any.probability}}$ $= \sqrt[N]{@any.inverse}$ $= @any.perplexity$

  - id: bounds
    title: {en: Two checks for any text, ar: فحصان يصلحان لكل نص}
    en: |
      Real probabilities are not all equal, but two checks still hold. Write a small $p$ for one
      token’s probability, so that $1/p$ is that token’s own flip.

      **Perplexity is at least 1.** No probability is above 1, so no flip is below 1. An answer
      such as 0.23 means that you forgot to flip.

      **It lies between the least and the greatest $1/p$.** It is a kind of average of them. For
      1/2, 1/4 and 1/10 it must be between 2 and 10, and it is about @mixed:3. An answer of
      @mixed.inverse means that you forgot the root.
    ar: |
      قلّما تتساوى الاحتمالات في الواقع، ومع ذلك يبقى لدينا فحصان. نكتب احتمال الرمز الواحد بالحرف
      الصغير $p$، فيكون مقلوبه $1/p$.

      **الحيرة لا تقل عن 1.** فالاحتمال لا يزيد على 1، ولذلك لا يقل مقلوبه عن 1. فإن كان جوابك عددًا مثل
      0.23 فقد نسيت القلب.

      **وهي تقع بين أصغر قيم $1/p$ وأكبرها**، لأنها نوع من المتوسط لهذه القيم. فللاحتمالات 1/2 و1/4
      و1/10 لا بد أن تقع بين 2 و10، وهي فعلًا نحو @mixed:3. فإن كان جوابك @mixed.inverse فقد نسيت
      الجذر.
    formula: $1 \le \min \dfrac{1}{p} \le \PP \le \max \dfrac{1}{p}$

  - id: try
    type: calculator
    en: Try to push the perplexity’s line short of the shortest bar, or past the longest. Change any probability, or add more.
    ar: حاول أن تجعل خط الحيرة يقع دون أقصر الأشرطة، أو يتجاوز أطولها. غيّر أي احتمال أو أضف غيره.
    example: mixed
    show: checks picture

  - id: trap
    type: trap
    title: {en: One factor for each token, ar: عامل واحد لكل رمز}
    en: |
      The check gives $k$ only when $N$ is the number of factors. Some courses put
      a [start token](/lessons/counting-tokens) before the first word, and count it in $N$ although
      it has no factor. Five factors of 1/10 with $N = 6$ give about @miscounted:3,
      not 10, and that is even below the least $1/p$. If a check fails, count your factors before
      you blame your arithmetic.
    ar: |
      لا يعطي الفحص $k$ إلا إذا كان $N$ هو عدد العوامل. وبعض المقررات تضع قبل الكلمة
      الأولى [رمز البداية](/lessons/counting-tokens) (start token)، وتعدّه ضمن $N$ مع أنه بلا عامل.
      فخمسة عوامل كل منها 1/10 مع $N = 6$ تعطي نحو @miscounted:3، لا 10، وهذا أقل حتى من أصغر قيم $1/p$.
      فإن أخفق أحد الفحوص فعُدّ عواملك قبل أن تتهم حسابك.

  - id: twelve-tokens
    type: question
    en: A model scores twelve tokens and gives each the probability 1/8. What is its perplexity?
    ar: قدّر نموذجٌ احتمالات اثني عشر رمزًا، فأعطى كلًّا منها 1/8. ما حيرته؟
    options:
      - text: '@twelve'
        right: yes
        why:
          en: Every factor is $1/k$ with $k = 8$, so the perplexity is @twelve. No calculator is needed.
          ar: كل عامل يساوي $1/k$ حيث $k = 8$، فالحيرة @twelve، ولا حاجة إلى آلة حاسبة.
      - text: '12'
        mistake: answer-n
        why:
          en: That is $N$, the length. It chooses the root, and then cancels out.
          ar: هذا هو الطول $N$. إنه يحدد درجة الجذر، ثم يزول أثره.
      - text: '96'
        why:
          en: That is 8 × 12, a total of the options over the text. Perplexity is a figure for one token.
          ar: هذا هو 8 × 12، أي مجموع الخيارات في النص كله. أما الحيرة فهي نصيب الرمز الواحد.
      - text: $8^{12}$
        mistake: no-root
        why:
          en: That is the flip. Its twelfth root is still to be taken.
          ar: هذا هو المقلوب، وبقي أن تأخذ جذره الثاني عشر.

  - id: possible
    type: question
    en: Three tokens have the probabilities 1/2, 1/5 and 1/20. Without calculating, which could be the perplexity?
    ar: احتمالات ثلاثة رموز هي 1/2 و1/5 و1/20. من غير حساب، أي هذه الأعداد يمكن أن يكون الحيرة؟
    options:
      - text: '5.85'
        right: yes
        why:
          en: It is the only one between 2 and 20, the least and the greatest $1/p$.
          ar: إنه الوحيد الواقع بين 2 و20، وهما أصغر قيم $1/p$ وأكبرها.
      - text: '0.17'
        mistake: no-flip
        why:
          en: A perplexity is never below 1. This is the root without the flip.
          ar: الحيرة لا تقل عن 1 أبدًا. هذا هو الجذر من غير قلب.
      - text: '1.77'
        why:
          en: Even the easiest token had $1/p = 2$, and an average cannot be below all of its parts.
          ar: حتى عند أسهل الرموز كان $1/p = 2$، والمتوسط لا يقل عن أصغر قيمه.
      - text: '200'
        mistake: no-root
        why:
          en: That is above 20, the greatest $1/p$. It is the flip without the root.
          ar: هذا يتجاوز 20، أكبرَ قيم $1/p$. إنه المقلوب من غير جذر.

  - id: check-your-own
    type: question
    en: Four tokens have the probabilities 1/3, 1/4, 1/9 and 1/12. Decide between which two numbers the perplexity must lie, and then work it out.
    ar: احتمالات أربعة رموز هي 1/3 و1/4 و1/9 و1/12. حدّد أولًا العددين اللذين تقع الحيرة بينهما حتمًا، ثم احسبها.
    example: yours
    why:
      en: The fourth root of @yours.inverse is @yours, which lies between 3 and 12, as it must.
      ar: الجذر الرابع للعدد @yours.inverse هو @yours، وهو يقع بين 3 و12 كما ينبغي.

  - id: remember
    type: summary
    en: Equal factors of $1/k$ give $k$, at any length. Any other answer lies between the least and the greatest $1/p$.
    ar: إذا تساوت العوامل وكان كل منها $1/k$ فالحيرة $k$ مهما كان الطول. وفي غير ذلك تقع بين أصغر قيم $1/p$ وأكبرها.

cards:
  - id: uniform
    front: {en: Every token has probability $1/k$. What is the perplexity?, ar: احتمال كل رمز $1/k$. ما الحيرة؟}
    back: {en: "It is $k$, whatever the length of the text.", ar: الحيرة $k$ مهما كان طول النص.}
  - id: range
    front: {en: Between which values must a perplexity lie?, ar: بين أي قيمتين تقع الحيرة حتمًا؟}
    back:
      en: Between the least and the greatest $1/p$ of the text’s tokens, so never below 1.
      ar: بين أصغر قيم $1/p$ لرموز النص وأكبرها، فلا تقل عن 1 أبدًا.
