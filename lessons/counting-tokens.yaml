order: 10
title: {en: What counts in N?, ar: ما الذي يدخل في N؟}
summary:
  en: A sentence has two invisible tokens. One is predicted, and the other is not.
  ar: في الجملة رمزان خفيّان، يتنبأ النموذج بأحدهما دون الآخر.

examples:
  usual:
    sentence: {en: we drink hot tea, ar: نحن نشرب الشاي الساخن}
    scores: 1/2 3/4 2/3 5/8 4/5
    expect: {n: 5, probability: 1/8, perplexity: 1.515717}
  both: {total: '@usual.probability', n: 6, expect: {perplexity: 1.414214}}
  short: {probs: (1/2)^2, expect: {inverse: 4, perplexity: 2}}
  long: {probs: (1/16)^4, expect: {inverse: 65536, perplexity: 16}}
  pooled: {probs: (1/2)^2 (1/16)^4, expect: {n: 6, inverse: 262144, perplexity: 8}}
  averaged: {value: (@short + @long)/2, expect: {value: 9}}
  quiz: {probs: 1^3 (1/16)^9, expect: {n: 12, perplexity: 8}}
  quiz_averaged: {value: (1 + 16)/2, expect: {value: 8.5}}
  quiz_unweighted: {value: sqrt(1 × 16), expect: {value: 4}}
  quiz_weighted: {value: (3 × 1 + 9 × 16)/12, expect: {value: 12.25}}

blocks:
  - id: markers
    title: {en: Two invisible tokens, ar: رمزان خفيّان}
    en: |
      `we drink hot` is a fine beginning and a poor sentence. To know the difference, a model must
      also predict **when to stop**. So we add an **end token**, `</s>`, after the last word. The
      model gives it a probability, like any word.

      The first word has the opposite trouble: nothing comes before it to serve as its
      [history](/lessons/chain-rule). So we put a **start token**, `<s>`, in front. The model never
      guesses this one. Every sentence begins with it, so it is simply given.
    ar: |
      عبارة `نحن نشرب في` بداية حسنة، لكنها ليست جملة تامة. ولكي يعرف النموذج الفرق عليه أن يتنبأ
      أيضًا **بموضع التوقف**. لذلك نضيف بعد الكلمة الأخيرة `</s>`، وهو **رمز النهاية** (end token)،
      ويعطيه النموذج احتمالًا كأي كلمة.

      وللكلمة الأولى مشكلة معاكسة: لا شيء قبلها يكون [سياقًا](/lessons/chain-rule) لها (context). لذلك نضع
      قبلها `<s>`، وهو **رمز البداية** (start token). وهذا لا يخمّنه النموذج أبدًا، فكل جملة تبدأ به،
      وهو معطى سلفًا.

  - id: rule
    en: |
      The rule for these two **markers**, or boundary tokens, follows: **count the guesses.**
      `</s>` is a guess, so it brings a factor and counts
      in $N$. `<s>` is not, so it does neither. Four words make $N @=usual.n$.
    ar: |
      ومن هنا القاعدة في **رمزَي الحدود** (boundary tokens) هذين: **عُدّ التخمينات.** الرمز `</s>` تخمين، فله عامل في حاصل الضرب ويدخل في $N$.
      والرمز `<s>` ليس تخمينًا، فلا عامل له ولا يُعدّ. فلأربع كلمات يكون $N @=usual.n$.

  - id: sentence
    type: example
    title: {en: "Four words, five guesses", ar: أربع كلمات وخمسة تخمينات}
    en: A model scores `we drink hot tea`. The last factor is its probability that the sentence ends after `tea`.
    ar: نحسب الحيرة (perplexity) على `نحن نشرب الشاي الساخن`. العامل الأخير هو احتمال أن تنتهي الجملة بعد `الساخن`.
    example: usual
    after:
      en: |
        Some courses count both markers. The product is still @usual.probability, but $N = 6$, and
        the answer moves from @usual:7 to @both:7. In an exam, follow your course, **write down your
        $N$**, and keep to it.
      ar: |
        بعض المقررات تعدّ الرمزين كليهما. فيبقى حاصل الضرب @usual.probability، لكن $N = 6$، فيتغير
        الجواب من @usual:7 إلى @both:7. في الامتحان اتبع مقررك، و**اكتب قيمة $N$ التي اعتمدتها**،
        والتزم بها.

  - id: switches
    type: figure
    title: {en: Switch the markers in and out, ar: أدخِل رمزَي الحدود وأخرِجهما}
    en: |
      Try all four settings. One marker changes both the product and $N$. The other changes only
      $N$. Which is which?
    ar: |
      جرّب الحالات الأربع. أحد الرمزين يغيّر حاصل الضرب و$N$ معًا، والآخر لا يغيّر إلا $N$. فأيهما
      هذا وأيهما ذاك؟
    controls:
      start:
        type: choice
        label: {en: '`<s>` at the start', ar: '`<s>` في البداية'}
        value: no
        options:
          - {value: yes, label: {en: Counted, ar: يُعدّ}}
          - {value: no, label: {en: Left out, ar: لا يُعدّ}}
      end:
        type: choice
        label: {en: '`</s>` at the end', ar: '`</s>` في النهاية'}
        options:
          - {value: yes, label: {en: Counted, ar: يُعدّ}}
          - {value: no, label: {en: Left out, ar: لا يُعدّ}}
    examples:
      now:
        sentence: {en: we drink hot tea, ar: نحن نشرب الشاي الساخن}
        scores: 1/2 3/4 2/3 5/8 4/5
        start: '@start'
        end: '@end'
    formula: $\PP = \left(@now.probability\right)^{-1/@now.n}$ $@=now:7$
    charts:
      - {type: chips, example: now}
    caption:
      en: Here $N = @now.n$ and the perplexity is @now:4. The model has not changed, so compare two scores only when they count alike.
      ar: هنا $N = @now.n$ والحيرة @now:4. لم يتغير النموذج، فلا تقارن بين نتيجتين إلا إذا اتفقتا في طريقة العدّ.

  - id: pooling
    type: example
    title: {en: More than one sentence, ar: أكثر من جملة}
    en: |
      A test text has two sentences. The first has two scored tokens, each at 1/2. The second has
      four, each at 1/16. **Pool** them: put every token in one product, and take one root.
    ar: |
      لدينا نص اختبار من جملتين. يدخل في العدّ من الأولى رمزان احتمال كل منهما 1/2، ومن الثانية أربعة احتمال كل
      منها 1/16. **ضُمّ** الرموز كلها (pooling) في حاصل ضرب واحد، ثم خذ جذرًا واحدًا.
    example: pooled

  - id: trap
    type: trap
    title: {en: Averaging the sentences, ar: أخذ متوسط الجمل}
    en: |
      Alone, those two sentences score @short and @long. It is tempting to average them and report
      @averaged, but the answer is @pooled. That average is wrong twice over: it adds where it should
      multiply, and it gives a short sentence the same say as a long one. Each *token* gets one vote.
    ar: |
      حيرة الجملة الأولى وحدها @short، والثانية @long. وقد يغريك أن تأخذ متوسطهما فتقول @averaged،
      والصواب @pooled. وفي هذا المتوسط خطآن، فهو يجمع حيث يجب الضرب، ويسوّي بين الجملة القصيرة
      والطويلة. والحق أن لكل *رمز* صوتًا واحدًا.

  - id: twelve-words
    type: question
    en: A sentence has twelve words. The model scores them and the end token, and is given the start token. Which root do you take?
    ar: لدينا جملة من اثنتي عشرة كلمة. قدّر النموذج احتمالاتها واحتمال رمز النهاية، وأُعطي رمز البداية. ما درجة الجذر؟
    options:
      - text: '13'
        right: yes
        why:
          en: Twelve words and `</s>` make thirteen guesses.
          ar: اثنتا عشرة كلمة مع `</s>` ثلاثة عشر تخمينًا.
      - text: '12'
        mistake: n-minus-one
        why:
          en: That counts only the words. `</s>` put a thirteenth factor in the product.
          ar: عددت الكلمات وحدها. وقد أضاف `</s>` إلى حاصل الضرب عاملًا ثالث عشر.
      - text: '14'
        mistake: n-plus-one
        why:
          en: That counts `<s>` too, as some courses do. Here it is given, so it is no guess.
          ar: عددت `<s>` أيضًا، كما تفعل بعض المقررات. لكنه هنا معطى، وليس تخمينًا.
      - text: '11'
        why:
          en: The first word is a guess too. It is predicted from `<s>`.
          ar: الكلمة الأولى تخمين كغيرها، فالنموذج يتنبأ بها من `<s>`.

  - id: counting-start
    type: question
    en: A classmate counts `<s>` in $N$, and gets a lower perplexity than you for the same model and text. Why?
    ar: عدّ زميلك `<s>` ضمن $N$، فحصل على حيرة أدنى مما حصلت عليه، مع أن النموذج والنص لم يتغيرا. لماذا؟
    options:
      - text: {en: They took a root of higher degree., ar: أخذ جذرًا أعلى درجة.}
        right: yes
        why:
          en: '`<s>` adds 1 to $N$ and no factor, like a free right answer. The model is no better.'
          ar: يزيد `<s>` قيمة $N$ واحدًا من غير عامل، كأنه إجابة صحيحة بالمجان. ولم يتحسن النموذج.
      - text: {en: The text’s probability went up., ar: ارتفع احتمال النص.}
        why:
          en: '`<s>` has no factor, so the product is the same for both of you.'
          ar: ليس للرمز `<s>` عامل، فحاصل الضرب واحد عندكما.
      - text: {en: Their model had more history to use., ar: صار لدى النموذج سياق أطول يستعين به.}
        why:
          en: '`<s>` was the first word’s history for both of you. Only the counting differs.'
          ar: كان `<s>` سياق الكلمة الأولى عندكما معًا. ولم يختلف إلا العدّ.

  - id: pool
    type: question
    en: One sentence has 3 scored tokens and perplexity 1. Another has 9 and perplexity 16. What is the perplexity of the two together?
    ar: الحيرة 1 على جملة يدخل منها في العدّ 3 رموز، و16 على أخرى يدخل منها 9. ما الحيرة على الجملتين معًا؟
    options:
      - text: '@quiz'
        right: yes
        why:
          en: The flips multiply to $1^3 \times 16^9 = 2^{36}$, and its twelfth root is $2^3$.
          ar: حاصل ضرب المقلوبين $1^3 \times 16^9 = 2^{36}$، وجذره الثاني عشر $2^3$.
      - text: '@quiz_averaged:3'
        mistake: mean-of-perplexities
        why:
          en: That is the plain average of the two scores. Pool the twelve tokens in one product instead.
          ar: هذا هو المتوسط الحسابي للنتيجتين. والصواب أن تضم الرموز الاثني عشر في حاصل ضرب واحد.
      - text: '@quiz_unweighted'
        why:
          en: That is the geometric mean of the two sentences. The longer one should count three times as much.
          ar: هذا هو المتوسط الهندسي للجملتين. وحق الجملة الطويلة ثلاثة أمثال وزن القصيرة.
      - text: '@quiz_weighted:4'
        why:
          en: You weighted by length, which is right, but then added. Perplexity averages by multiplying.
          ar: أصبت حين راعيت الطول، لكنك جمعت. والحيرة متوسط يُحسب بالضرب.

  - id: remember
    type: summary
    en: Count the guesses, so `</s>` is in and `<s>` is out. If your course differs, state $N$ and keep to it. Pool tokens, and never average sentences.
    ar: عُدّ التخمينات، فيدخل `</s>` ولا يدخل `<s>`. وإن خالف مقررك ذلك فصرّح بقيمة $N$ والتزم بها. ضُمّ الرموز، ولا تأخذ متوسط الجمل.

cards:
  - id: markers
    front: {en: Which of `<s>` and `</s>` count in $N$?, ar: أي الرمزين `<s>` و`</s>` يدخل في $N$؟}
    back:
      en: '`</s>` is predicted, so it counts. `<s>` is given, so it does not. Some courses count both, so state your $N$.'
      ar: يدخل `</s>` لأن النموذج يتنبأ به، ولا يدخل `<s>` لأنه معطى. وبعض المقررات تعدّهما معًا، فصرّح بقيمة $N$.
  - id: pooling
    front: {en: How do you find the perplexity of many sentences?, ar: كيف تحسب الحيرة على جمل كثيرة؟}
    back:
      en: Pool all their tokens in one product, with one $N$. Never average the sentences’ perplexities.
      ar: ضُمّ رموزها كلها في حاصل ضرب واحد، بقيمة واحدة لـ$N$. ولا تأخذ متوسط قيم الحيرة على الجمل.
