order: 11
title: {en: A bigram model by hand, ar: ابنِ نموذجًا ثنائيًا بيدك}
summary:
  en: Count the pairs, divide, and you have a language model of your own to score.
  ar: عُدّ أزواج الكلمات ثم اقسم، يصِر لديك نموذج لغة من صنعك تحسب حيرته.

examples:
  four:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    expect: {n: 5, probability: 1/8, perplexity: 1.515717}
  by_sentences: {probs: 3/4 3/4 1/4 1/4 2/4, expect: {perplexity: 2.24}}
  yours:
    ngram: 2
    train:
      en: |
        we drink tea
        we drink milk
        we like milk
        they like tea
      ar: |
        نحن نشرب الشاي
        نحن نشرب الحليب
        نحن نحب الحليب
        كلنا نحب الشاي
    test: {en: they like milk, ar: كلنا نحب الحليب}
    expect: {n: 4, probability: 1/8, perplexity: 1.682}

blocks:
  - id: corpus
    title: {en: Where probabilities come from, ar: من أين تأتي الاحتمالات؟}
    en: |
      Until now, someone has handed you the probabilities. Today you make them, by counting. A
      collection of text is called a **corpus**, and the part that a model learns from is its
      **training set**. Ours has four sentences:

      1. `This is a dog`
      2. `This is a cat`
      3. `I love my cat`
      4. `This is my name`

      What comes after `is`? Look: it occurs three times, twice before `a` and once before `my`. So
      after `is`, give 2/3 of the probability to `a`, and 1/3 to `my`. That is all the training there is.
    ar: |
      كانت الاحتمالات حتى الآن تأتيك جاهزة، واليوم تصنعها بنفسك بالعدّ. تسمى مجموعة النصوص **مدونة
      نصية** (corpus)، وما يتعلم منه النموذج هو **مجموعة التدريب** (training set). وفي مجموعتنا أربع جمل:

      1. `هذا هو كلب الجيران`
      2. `هذا هو كلب الراعي`
      3. `أنا أحب قط الراعي`
      4. `هذا هو قط جدتي`

      ماذا يأتي بعد `هو`؟ انظر: وردت ثلاث مرات، تلتها `كلب` مرتين و`قط` مرة. فبعد `هو` نعطي `كلب`
      الاحتمال 2/3، و`قط` الاحتمال 1/3. وهذا هو التدريب كله.

  - id: counts
    title: {en: Count the pairs, ar: عُدّ الأزواج}
    en: |
      A run of $n$ tokens is an **n-gram**, and a pair of neighbours is a **bigram**. Put
      [`<s>` and `</s>`](/lessons/counting-tokens) around each sentence, ignore capitals, and tally
      every pair. How often a pair occurs is its **count**, written $c$.

      Below, each row is a history $h$, the first token of a pair, and each column is the token $w$
      that followed. Find the row `is`: there are the 2 and the 1, with their total at the end. (The
      column `<UNK>` is kept for words that training never saw.)
    ar: |
      الرموز (tokens) المتتابعة التي عددها $n$ تسمى **متتالية كلمات** (n-gram)، والزوج المتجاور متتالية
      **ثنائية الكلمات** (bigram). ضع [`<s>` و`</s>`](/lessons/counting-tokens) حول كل جملة، ثم أحصِ
      الأزواج. عدد مرات ورود الزوج هو **تكراره** (count)، ويُكتب $c$.

      كل صف في الجدول سياق (context) نكتبه $h$، وهو أول الزوج، وكل عمود هو الرمز $w$ الذي تلاه. ابحث
      عن صف `هو`، تجد
      فيه 2 و1، ومجموعهما في آخره. (أما العمود `<UNK>` فمحجوز لكلمات لم ترد في التدريب.)
    charts:
      - {type: table, example: four, each_language: yes}

  - id: divide
    title: {en: Divide by the row’s total, ar: اقسم على مجموع الصف}
    en: |
      To turn a count into a probability, ask: *of all the times that this history occurred, in
      what share did this token follow?* That is the cell divided by its row’s total, so each row’s
      probabilities add up to 1.

      Books call this **maximum likelihood estimation**, because no other bigram probabilities
      would make the training text more likely.
    ar: |
      لتحوّل التكرار إلى احتمال اسأل: *من بين مرات ورود هذا السياق، ما نسبة المرات التي تلاه فيها هذا
      الرمز؟* والجواب هو الخانة مقسومة على مجموع صفها، ولذلك يكون مجموع احتمالات كل صف 1.

      تسمي الكتب هذا **تقدير الأرجحية الأعلى** (maximum likelihood estimation)، إذ لا توجد احتمالات
      ثنائية أخرى تجعل نص التدريب أرجح مما تجعله هذه.
    formula: $P(w \mid h) = \dfrac{c(h\,w)}{c(h)}$

  - id: sentence
    type: example
    title: {en: A sentence that it has never seen, ar: جملة لم يرها النموذج}
    en: |
      Test on `This is my cat`. Four words and `</s>` make five guesses. For each, go to the row of
      the token before it, find its column, and divide. After that, it is the recipe that you know.
      In each $P$ below, the guessed token is left of the bar, and its history is right of it.
    ar: |
      نحسب الحيرة (perplexity) على `هذا هو قط الراعي`. أربع كلمات مع `</s>` خمسة تخمينات. لكل
      منها اذهب إلى صف الرمز الذي قبله، وابحث عن عموده، ثم اقسم. وما بعد ذلك هو الطريقة التي تعرفها.
      وفي كل $P$ أدناه تجد الرمز المخمَّن على يسار الخط، وسياقه على يمينه.
    example: four
    charts:
      - {type: factors, example: four, each_language: yes}
    after:
      en: |
        The perplexity is @four:7, fewer than two options a token. The sentence was not in training,
        but each of its pairs was: the model builds new sentences out of old pairs.
      ar: |
        الحيرة @four:7، أي أقل من خيارين لكل رمز. لم ترد الجملة في التدريب، لكن كل زوج فيها ورد.
        فالنموذج يبني جملًا جديدة من أزواج قديمة.

  - id: fifth
    type: figure
    title: {en: Train on one more sentence, ar: درّبه على جملة أخرى}
    en: |
      The table now keeps only the rows that `This is my cat` needs, so its five counts run down
      the diagonal. Add a fifth training sentence, but guess first: will the perplexity rise or
      fall? Watch the totals as well as the cells.
    ar: |
      أبقينا من الجدول الصفوف التي تحتاج إليها `هذا هو قط الراعي`، فجاءت تكراراتها الخمسة على القطر.
      أضف إلى التدريب جملة خامسة، وخمّن قبل ذلك: أترتفع الحيرة أم تنخفض؟ راقب المجاميع كما تراقب الخانات.
    controls:
      fifth:
        type: choice
        label: {en: Fifth sentence, ar: الجملة الخامسة}
        options:
          - {value: none, text: '', label: {en: None, ar: لا شيء}}
          - value: love
            text: {en: I love my dog, ar: أنا أحب قط الجيران}
            label: {en: '`I love my dog`', ar: '`أنا أحب قط الجيران`'}
          - value: feed
            text: {en: I feed my cat, ar: أنا أطعم قط الراعي}
            label: {en: '`I feed my cat`', ar: '`أنا أطعم قط الراعي`'}
          - value: other
            text: {en: This is a hat, ar: هذا هو كلب الصياد}
            label: {en: '`This is a hat`', ar: '`هذا هو كلب الصياد`'}
    examples:
      now:
        ngram: 2
        corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
        train: '@fifth'
        test: {en: This is my cat, ar: هذا هو قط الراعي}
    formula: $\PP = \left(@now.probability\right)^{-1/@now.n}$ $@=now:4$
    charts:
      - {type: table, example: now, rows: test, each_language: yes}
      - {type: table, example: now, rows: test, cells: probabilities, each_language: yes}
    caption:
      en: The perplexity is @now:4, against @four:4 on four sentences. A count that grows takes probability from the rest of its row.
      ar: الحيرة @now:4، وكانت @four:4 مع الجمل الأربع. كلما زاد تكرارٌ أخذ من احتمالات بقية صفه.
    lab: now

  - id: trap
    type: trap
    title: {en: Dividing by the number of sentences, ar: القسمة على عدد الجمل}
    en: |
      The first factor is 3/4, and there are four sentences, so it is tempting to go on dividing by
      4. That gives @by_sentences:3 in place of @four:3. But the 4 was the count of `<s>`, which
      happens to occur once a sentence. **Each history has its own total.**

      To catch the slip, add up a row. After `my`, 1/4 for `cat` and 1/4 for `name` make only 1/2.
    ar: |
      العامل الأول 3/4، والجمل أربع، فيغريك أن تمضي في القسمة على 4، فتحصل على @by_sentences:3 بدل
      @four:3. لكن تلك الأربعة كانت تكرار `<s>`، وهو يرد مرة في كل جملة. **لكل سياق مجموعه الخاص.**

      ولتكشف الخطأ اجمع احتمالات صف واحد. فبعد `قط` يكون لكلمة `الراعي` ربع ولكلمة `جدتي` ربع، ومجموعهما
      نصف فقط.

  - id: one-cell
    type: question
    en: In the four sentences, what is the probability of `cat` after `a`?
    ar: في الجمل الأربع، ما احتمال `الراعي` بعد `كلب`؟
    options:
      - text: '1/2'
        right: yes
        why:
          en: '`a` occurs twice, and `cat` follows it once.'
          ar: وردت `كلب` مرتين، وتلتها `الراعي` في إحداهما.
      - text: '1/4'
        mistake: divide-by-sentences
        why:
          en: You divided by the four sentences. Only two of them have the history `a`.
          ar: قسمت على عدد الجمل الأربع، والسياق `كلب` لم يرد إلا في اثنتين منها.
      - text: '1'
        why:
          en: You counted both `cat`s. One of them follows `my`, so it belongs to another row.
          ar: عددت `الراعي` في موضعيها. وقد جاءت في أحدهما بعد `قط`، فمكانه صف آخر.
      - text: '1/20'
        mistake: divide-by-all-bigrams
        why:
          en: You divided by all twenty pairs. The history is given, so only its own row matters.
          ar: قسمت على الأزواج العشرين كلها. والسياق معطى، فلا يعنينا إلا صفه.

  - id: which-total
    type: question
    en: In a larger corpus, `green` occurs 40 times, `tea` 50 times, and `green tea` 10 times. What is the probability of `tea` after `green`?
    ar: في مدونة نصية أكبر وردت كلمة `الشاي` 40 مرة، وكلمة `الأخضر` 50 مرة، وعبارة `الشاي الأخضر` 10 مرات. ما احتمال `الأخضر` بعد `الشاي`؟
    options:
      - text: '10/40'
        right: yes
        why:
          en: The history is `green`. Of its 40 occurrences, 10 go on with `tea`.
          ar: السياق هو `الشاي`، وقد تلته `الأخضر` 10 مرات من 40.
      - text: '10/50'
        why:
          en: You divided by the count of the predicted word. That asks how often `green` comes *before* `tea`.
          ar: قسمت على تكرار الكلمة المتنبأ بها. وهذا جواب سؤال آخر، هو ما نسبة مجيء `الشاي` *قبل* `الأخضر`.
      - text: '10/90'
        why:
          en: You added the counts of both words. The total is the history’s alone.
          ar: جمعت تكرارَي الكلمتين. والمقام تكرار السياق وحده.
      - text: '40/50'
        why:
          en: That leaves out the pair. Only the count of `green tea` says how the two words go together.
          ar: أغفلت الزوج. ولا يدل على اقتران الكلمتين إلا تكرار `الشاي الأخضر`.

  - id: your-turn
    type: question
    en: |
      Train a bigram model on `we drink tea`, `we drink milk`, `we like milk` and `they like tea`.
      Work out its perplexity on `they like milk`, scoring `</s>`.
    ar: |
      درّب نموذجًا ثنائي الكلمات على هذه الجمل:
      `نحن نشرب الشاي`، `نحن نشرب الحليب`، `نحن نحب الحليب`، `كلنا نحب الشاي`.
      ثم احسب حيرته على `كلنا نحب الحليب`، مع عدّ `</s>`.
    example: yours
    order: 2
    why:
      en: The factors are 1/4, 1/1, 1/2 and 2/2. They multiply to @yours.probability, and $N @=yours.n$.
      ar: العوامل هي 1/4 و1/1 و1/2 و2/2، وحاصل ضربها @yours.probability، و$N @=yours.n$.

  - id: remember
    type: summary
    en: Add the markers and count the pairs. Divide each pair’s count by its history’s count. Then multiply, flip and take the root, as always.
    ar: أضف رمزَي الحدود وعُدّ الأزواج. اقسم تكرار كل زوج على تكرار سياقه. ثم اضرب واقلب وخذ الجذر كالعادة.

cards:
  - id: estimate
    front: {en: How does a bigram model get $P(w \mid h)$ from a corpus?, ar: كيف يستخرج النموذج الثنائي الكلمات $P(w \mid h)$ من مدونة نصية؟}
    back:
      en: $c(h\,w) / c(h)$, the count of the pair over the count of its history. Not over the number of sentences.
      ar: من $c(h\,w) / c(h)$، أي تكرار الزوج مقسومًا على تكرار سياقه، لا على عدد الجمل.
  - id: rows
    front: {en: How can you check a table of bigram probabilities?, ar: كيف تتحقق من جدول احتمالات نموذج ثنائي الكلمات؟}
    back:
      en: Each history’s row must add up to 1.
      ar: يجب أن يكون مجموع صف كل سياق 1.
