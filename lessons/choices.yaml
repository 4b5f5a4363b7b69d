order: 1
title: {en: How many choices?, ar: كم خيارًا؟}
summary:
  en: Perplexity counts the options that a model is torn between at each word.
  ar: الحيرة هي عدد الخيارات التي يتردد النموذج بينها عند كل كلمة.

examples:
  certain: {probs: 1 1 1, expect: {perplexity: 1}}
  coin: {probs: 1/2 1/2 1/2, expect: {probability: 1/8, perplexity: 2}}
  four:
    probs: 1/4 1/4 1/4
    tokens: {en: we drink tea, ar: نحن نشرب الشاي}
    expect: {probability: 1/64, perplexity: 4}
  weak: {probs: 1/10 1/10, expect: {probability: 1/100, perplexity: 10}}
  strong: {probs: (1/2)^10, expect: {probability: 1/1024, perplexity: 2}}
  fifths: {probs: (1/5)^3, expect: {inverse: 125, perplexity: 5}}

blocks:
  - id: guessing-game
    title: {en: A guessing game, ar: لعبة تخمين}
    en: |
      Finish this sentence: *Every morning I drink a cup of …* You probably thought of *coffee* or
      *tea*. Now finish this one: *Yesterday I saw a …* Hundreds of words would do. In the first
      you were torn between two options, and in the second between hundreds.

      A **language model** is a program that plays this game, as your phone’s keyboard does. It
      reads the words so far, and gives a probability to every word that might come next.

      The pieces that it guesses are called **tokens**. For now, a token is simply a word.
    ar: |
      أكمل هذه الجملة: *أشرب كل صباح فنجانًا من …* لعلك فكرت في *القهوة* أو *الشاي*. والآن أكمل
      هذه: *رأيت أمس …* تصلح هنا مئات الكلمات. لقد ترددت في الأولى بين خيارين، وفي الثانية بين
      مئات.

      **نموذج اللغة** (language model) برنامج يلعب هذه اللعبة، كما تفعل لوحة المفاتيح في هاتفك.
      يقرأ ما سبق من الكلمات، ثم يعطي احتمالًا لكل كلمة قد تأتي بعدها.

      وتسمى القطع التي يخمّنها **رموزًا** (tokens). والرمز عندنا الآن كلمة، لا أكثر.

  - id: torn
    title: {en: How torn is the model?, ar: ما مقدار تردد النموذج؟}
    en: |
      To test a model, take a real text that it has never seen: the **test text**. Uncover it one
      token at a time, and note the probability that the model gave to the token that really came.

      | Each real token got | As if it were | Options |
      |---|---|---|
      | 1 | certain, and right | @certain |
      | 1/2 | tossing a coin | @coin |
      | 1/4 | picking one of four cards | @four |

      The last column is the model’s **perplexity**: the number of equally likely options that it
      is, in effect, choosing among for each token. Fewer options mean a better guesser.
    ar: |
      لاختبار نموذج، خذ نصًا حقيقيًا لم يره من قبل، ونسمّيه **نص الاختبار** (test text). اكشفه رمزًا
      بعد رمز، وسجّل الاحتمال الذي أعطاه النموذج للرمز الذي جاء فعلًا.

      | احتمال كل رمز | كأن النموذج | الخيارات |
      |---|---|---|
      | 1 | متيقن ومصيب | @certain |
      | 1/2 | يرمي قطعة نقد | @coin |
      | 1/4 | يسحب بطاقة من أربع | @four |

      العمود الأخير هو **حيرة** النموذج (perplexity). فكأنه يختار عند كل رمز من بين خيارات متساوية
      الاحتمال، وعددها هو حيرته. وكلما قلّت الخيارات كان تخمينه أفضل.

  - id: three-words
    type: example
    title: {en: Three words at one in four, ar: ثلاث كلمات لكل منها فرصة من أربع}
    en: |
      A model gives 1/4 to each token of `we drink tea`. To guess the whole text it must be right
      three times running, so the chances multiply, as they do for three tosses of a coin.

      Below, $N$ is the number of tokens, $P(W)$ is the probability of the whole text, and $\PP$
      is short for perplexity. Follow parts 1 and 2, and just watch the rest.
    ar: |
      أعطى نموذجٌ الاحتمال 1/4 لكل رمز في `نحن نشرب الشاي`. ولكي يخمّن النص كله عليه أن يصيب ثلاث
      مرات متتالية، فنضرب الاحتمالات، كما نفعل في ثلاث رميات لقطعة نقد.

      فيما يلي، $N$ هو عدد الرموز، و$P(W)$ احتمال النص كله، و$\PP$ اختصار للحيرة. تتبّع الجزأين
      الأول والثاني، واكتفِ بمشاهدة الباقي.
    example: four
    after:
      en: |
        The whole text had one chance in @four.inverse, yet each token was a choice among @four.
        Parts 3 and 4 lead from the one number to the other. Those two steps are the whole recipe, and each
        has a lesson: [the flip](/lessons/flip) and [the root](/lessons/nth-root).
      ar: |
        للنص كله فرصة واحدة من @four.inverse، ومع ذلك كان كل رمز اختيارًا من بين @four. والجزآن
        الثالث والرابع ينقلاننا من العدد الأول إلى الثاني. وهاتان الخطوتان هما الطريقة كلها، ولكل منهما
        درس: [قلب الاحتمال](/lessons/flip)، ثم [أخذ الجذر](/lessons/nth-root).

  - id: fan
    type: figure
    title: {en: "A longer text, the same model", ar: النص يطول والنموذج لا يتغير}
    en: |
      The fan is the choice that the model faces at every token. Make the text longer: which line
      sinks, and which stays level? Then change the number of options. (On the graph, each step
      down the scale divides by the same amount, so that tiny numbers fit.)
    ar: |
      تمثّل المروحة الخيارات التي أمام النموذج عند كل رمز. أطِل النص: أي الخطين يهبط، وأيهما يبقى
      مستويًا؟ ثم غيّر عدد الخيارات. (لكي يتسع الرسم للأعداد الضئيلة، تعني كل درجة إلى أسفل على
      محوره قسمةً على العدد نفسه.)
    controls:
      k: {label: {en: Options at each token, ar: الخيارات عند كل رمز}, min: 1, max: 12, value: 4}
      n: {label: {en: Tokens in the text, ar: عدد رموز النص}, min: 1, max: 10, value: 3}
    examples:
      now: {probs: (1/@k)^@n}
    charts:
      - type: fan
        branches: k
      - type: plot
        along: n
        y_log: yes
        x_title: {en: Tokens in the text, ar: عدد رموز النص}
        series:
          - {label: {en: Perplexity, ar: الحيرة}, value: now}
          - {label: {en: The text’s probability, ar: احتمال النص}, value: now.probability}
    caption:
      en: The whole text has one chance in @now.inverse. The perplexity is @now, however long the text.
      ar: للنص كله فرصة واحدة من @now.inverse. أما الحيرة فهي @now مهما طال النص.

  - id: trap
    type: trap
    title: {en: Scoring by raw probability, ar: الحكم بالاحتمال الخام}
    en: |
      Why not simply report the text’s probability? Because it shrinks with length, for good
      models and bad alike.

      A weak model, at 1/10 a token, gives a two-token text one chance in @weak.inverse. A strong
      model, at 1/2 a token, gives a ten-token text one chance in @strong.inverse. Probability
      crowns the weak model, only because its text was short. Perplexity takes the length out:
      @weak options against @strong. (Real texts also differ in difficulty, so always rank real
      models on the same one.)
    ar: |
      لماذا لا نكتفي باحتمال النص؟ لأنه يصغر كلما طال النص، سواء أكان النموذج جيدًا أم رديئًا.

      خذ نموذجًا ضعيفًا يعطي كل رمز 1/10: ينال عنده نصٌّ من رمزين فرصة واحدة من @weak.inverse. وخذ
      نموذجًا قويًا يعطي كل رمز 1/2: ينال عنده نصٌّ من عشرة رموز فرصة واحدة من @strong.inverse. فلو
      حكمنا بالاحتمال لفاز الضعيف، لا لشيء إلا
      لقصر نصه. أما الحيرة فتزيل أثر الطول: @weak للضعيف، و@strong للقوي. (والنصوص الحقيقية تتفاوت في
      الصعوبة أيضًا، فقارن بين النماذج على نص واحد دائمًا.)

  - id: one-in-five
    type: question
    en: A model gives each token of a three-token text the probability 1/5. What is its perplexity?
    ar: أعطى نموذجٌ الاحتمال 1/5 لكل رمز في نص من ثلاثة رموز. ما حيرته؟
    options:
      - text: '@fifths'
        right: yes
        why:
          en: One chance in five is a choice among five equally likely options, at every token.
          ar: فرصة من خمس تعني اختيارًا من بين خمسة خيارات متساوية الاحتمال، عند كل رمز.
      - text: '3'
        mistake: answer-n
        why:
          en: That is how many times the model had to choose. Perplexity is how many options it had each time.
          ar: هذا عدد المرات التي اختار فيها النموذج. أما الحيرة فهي عدد الخيارات في كل مرة.
      - text: '@fifths.inverse'
        mistake: no-root
        why:
          en: The whole text has one chance in @fifths.inverse. Perplexity counts the options for a single token.
          ar: للنص كله فرصة من @fifths.inverse. أما الحيرة فتعدّ خيارات الرمز الواحد.
      - text: '0.2'
        mistake: no-flip
        why:
          en: That is each token’s probability. Perplexity is a number of options, so it is never below 1.
          ar: هذا احتمال كل رمز. والحيرة عدد خيارات، فلا تقل عن 1 أبدًا.

  - id: meaning
    type: question
    en: A model has a perplexity of 20 on a test text. What does that mean?
    ar: حيرة نموذج على نص اختبار تساوي 20. ما معنى ذلك؟
    options:
      - text: {en: Each token was like a pick among 20., ar: كأنه اختار كل رمز من بين 20.}
        right: yes
        why:
          en: On average, that is. Some tokens were easier and some harder, but overall it did as well as a guess among 20 equal options.
          ar: هذا في المتوسط. فبعض الرموز أسهل وبعضها أصعب، لكن أداءه إجمالًا كأداء من يخمّن بين 20 خيارًا متساويًا.
      - text: {en: It guessed 20% of the tokens wrongly., ar: أخطأ في تخمين 20% من الرموز.}
        why:
          en: Perplexity is no percentage, and can pass 100. It comes from the probabilities given, not from counting misses.
          ar: الحيرة ليست نسبة مئوية، وقد تتجاوز 100. إنها تُحسب من الاحتمالات، لا من عدّ الأخطاء.
      - text: {en: It knows only 20 different words in all., ar: لا يعرف من الكلمات كلها إلا 20 كلمة.}
        why:
          en: It may know thousands. The words so far let it narrow them down, in effect, to 20.
          ar: قد يعرف آلاف الكلمات، لكن ما سبق من النص يعينه على حصرها فيما يعادل 20.

  - id: book
    type: question
    en: One model gives a whole book a far smaller probability than it gives one sentence. What is the likeliest reason?
    ar: أعطى نموذج كتابًا كاملًا احتمالًا أصغر بكثير مما أعطى جملة واحدة. ما السبب الأرجح؟
    options:
      - text: {en: The book has more tokens., ar: رموز الكتاب أكثر.}
        right: yes
        why:
          en: Each token multiplies in another number below 1. Even a superb model gives a book a tiny probability.
          ar: مع كل رمز نضرب في عدد آخر أصغر من 1. وحتى النموذج الممتاز يعطي الكتاب احتمالًا ضئيلًا.
      - text: {en: The book’s words are harder., ar: كلمات الكتاب أصعب.}
        why:
          en: They need not be. At an easy 1/2 for every token, ten tokens are already down to one chance in @strong.inverse.
          ar: لا يلزم ذلك. فلو كان كل رمز سهلًا واحتماله 1/2 لما بقي لنص من عشرة رموز إلا فرصة واحدة من @strong.inverse.
      - text: {en: The model gets worse as it reads., ar: النموذج يسوء كلما قرأ.}
        why:
          en: In the figure the model never changed, and the probability still sank as the text grew.
          ar: لم يتغير النموذج في الرسم قط، ومع ذلك هبط الاحتمال كلما طال النص.

  - id: remember
    type: summary
    en: Perplexity is the effective number of equally likely options for each token. A text’s probability shrinks with its length, so it cannot be the score.
    ar: الحيرة هي العدد الفعّال للخيارات المتساوية الاحتمال عند كل رمز. أما احتمال النص فيصغر مع طوله، فلا يصلح مقياسًا.

cards:
  - id: meaning
    front: {en: What does a perplexity of $k$ mean?, ar: ما معنى أن تكون الحيرة $k$؟}
    back:
      en: On average, the model is as unsure at each token as if it were choosing among $k$ equally likely options.
      ar: أن النموذج، في المتوسط، يتردد عند كل رمز كأنه يختار من بين خيارات متساوية الاحتمال عددها $k$.
  - id: why-not-probability
    front: {en: Why not score a model by the raw probability of the test text?, ar: لماذا لا نقيّم النموذج بالاحتمال الخام لنص الاختبار؟}
    back:
      en: It shrinks as the text gets longer, however good the model. Perplexity is a figure for one token.
      ar: لأنه يصغر كلما طال النص مهما كان النموذج جيدًا. أما الحيرة فهي نصيب الرمز الواحد.
