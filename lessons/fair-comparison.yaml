order: 14
title: {en: A fair comparison, ar: المقارنة العادلة}
summary:
  en: Lower is better only when both models sat the same exam. Five conditions make sure of it.
  ar: الأدنى أفضل بشرط أن يخوض النموذجان الامتحان نفسه. وخمسة شروط تضمن ذلك.

examples:
  honest:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    expect: {perplexity: 1.515717}
  forgetful:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    max_words: 2
    expect: {probability: 9/50, perplexity: 1.409}
  both_markers:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    count_start: yes
    expect: {perplexity: 1.414214}
  harder:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my dog, ar: هذا هو قط الجيران}
    expect: {perplexity: ∞}
  leaked:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    train: {en: This is my cat, ar: هذا هو قط الراعي}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    expect: {perplexity: 1.303}
  # The same P(W), shared among the letters, the spaces and </s>.
  by_letter:
    total: '@honest.probability'
    n: {en: 15, ar: 17}
    expect: {perplexity: {en: 1.149, ar: 1.130}}

blocks:
  - id: two-papers
    title: {en: 42 against 170, ar: 42 مقابل 170}
    en: |
      One team reports a perplexity of 42, and another 170. The first seems four times better. Then
      you read the small print: its model knows 10,000 words, and the other knows 60,000.

      The tokens that a model can predict are its **vocabulary**. Any other word is **out of
      vocabulary**, and is replaced by one token, `<UNK>`, the **unknown word**. So where one model
      must name `saffron` exactly, the other gets full marks for “some word that I don’t know”. They
      sat different exams, and 42 against 170 proves nothing.
    ar: |
      أعلن فريقٌ أن الحيرة (perplexity) عنده 42، وأعلن آخر أنها عنده 170. يبدو الأول أفضل بأربع مرات. ثم تقرأ
      التفاصيل، فإذا نموذجه يعرف 10,000 كلمة، والآخر يعرف 60,000.

      الرموز (tokens) التي يستطيع النموذج التنبؤ بها هي **مفرداته** (vocabulary). وكل كلمة سواها **خارج
      المفردات** (out of vocabulary)، ويحل محلها رمز واحد هو `<UNK>`، أي **الكلمة غير المعروفة** (unknown word).
      فحيث يُطالَب نموذج بأن يقول `زعفران` بعينها، ينال الآخر الدرجة كاملة إذا قال «كلمة لا أعرفها».
      لقد خاضا امتحانين مختلفين، و42 مقابل 170 لا تثبت شيئًا.

  - id: forget
    type: example
    title: {en: Winning by forgetting, ar: الفوز بالنسيان}
    en: |
      Our [bigram model](/lessons/bigram-by-hand#corpus) scored @honest:4 on `This is my cat`. Let
      it keep only its two commonest words, `this` and `is`. The other ten words of the training text
      all become `<UNK>`, and so do `my` and `cat` in the test. Count again.
    ar: |
      كانت حيرة [نموذجنا الثنائي الكلمات](/lessons/bigram-by-hand#corpus) (bigram) تساوي @honest:4 على
      `هذا هو قط الراعي`. فلنُبقِ له أكثر كلمتين تكرارًا فقط، `هذا` و`هو`. فتصير الكلمات العشر
      الباقية في نص التدريب
      كلها `<UNK>`، وكذلك `قط` و`الراعي` في الاختبار. ثم نعدّ من جديد.
    example: forgetful
    charts:
      - {type: factors, example: forgetful, each_language: yes}
    after:
      en: |
        The model can no longer tell a cat from a dog, and its perplexity has *improved* to
        @forgetful:4. Put the two
        [side by side on the comparison page](/compare?a=3/4+1+1/3+1/2+1&b=3/4+1+1+6/10+4/10&vocabulary=no),
        and it declines to name a winner.
      ar: |
        لم يعد النموذج يفرّق بين قط وكلب، ومع ذلك «تحسنت» حيرته إلى @forgetful:4. ضع النموذجين
        [جنبًا إلى جنب في صفحة المقارنة](/compare?a=3/4+1+1/3+1/2+1&b=3/4+1+1+6/10+4/10&vocabulary=no)،
        تجدها تمتنع عن إعلان فائز.

  - id: shrink
    type: figure
    title: {en: Shrink the vocabulary, ar: قلّص المفردات}
    en: |
      This bigram model learns from [the kitchen corpus](/lessons/more-context#orders), and keeps only
      its commonest words. Take words away, and watch the perplexity “improve”. Then read what is left
      of the test text. Would you want this model in your keyboard?
    ar: |
      يتعلم هذا النموذج الثنائي من [مدونة المطبخ النصية](/lessons/more-context#orders) (corpus)، ولا
      يحتفظ إلا بأشيع
      كلماتها. أنقص كلماته وراقب الحيرة وهي «تتحسن». ثم اقرأ ما بقي من نص الاختبار. أتريد هذا النموذج في لوحة
      مفاتيحك؟
    controls:
      words: {label: {en: Words kept, ar: عدد الكلمات المحتفَظ بها}, min: 5, max: 365, step: 20, value: 365}
    examples:
      now:
        ngram: 2
        corpus: {en: kitchen.en.txt, ar: kitchen.ar.txt}
        hold_out: 10%
        smoothing: interpolation
        max_words: '@words'
        expect: {n: {en: 220, ar: 172}}
    charts:
      - type: plot
        along: words
        each_language: yes
        x_title: {en: Words kept, ar: عدد الكلمات المحتفَظ بها}
        series:
          - {label: {en: Perplexity, ar: الحيرة}, value: now}
      - {type: reading, example: now, each_language: yes}
    caption:
      en: The perplexity is @now:3, and @now.unknown of the @now.n test tokens are `<UNK>`. The exam gets easier; the model gets no better.
      ar: الحيرة @now:3، وعدد رموز الاختبار التي صارت `<UNK>` هو @now.unknown من @now.n. الامتحان يسهل، والنموذج لا يتحسن.
    lab: now

  - id: conditions
    title: {en: Five conditions, ar: خمسة شروط}
    en: |
      The vocabulary is one of five ways to move our @honest:4 that say nothing about how good the
      model is. A fair comparison rules out all five.

      1. **The same vocabulary**, with `<UNK>` handled alike. Forgetting words gave @forgetful:4.
      2. **The same tokenization**, the way that text is cut into tokens. Spread the same probability
         over the sentence’s characters and `</s>`, and $N @=by_letter.n$ gives @by_letter:4.
      3. **The same [markers](/lessons/counting-tokens) in $N$.** Counting `<s>` gives @both_markers:4.
      4. **The same test set**, the text on which the models are scored. Swap ours for
         `This is my dog`, and the very same model gets @harder.
      5. **No test text in training.** Slip the test sentence into the corpus, and it scores @leaked:4.
    ar: |
      تقليص المفردات واحد من خمسة أبواب تتغير منها حيرة نموذجنا، وهي @honest:4، من غير أن يدل
      التغيّر على جودته. والمقارنة العادلة تسدّها
      كلها.

      1. **المفردات نفسها**، والمعاملة نفسها للرمز `<UNK>`. فقد أعطانا نسيان الكلمات @forgetful:4.
      2. **التقطيع نفسه** (tokenization)، وهو طريقة تقسيم النص إلى رموز. وزّع الاحتمال نفسه على حروف الجملة
         ومسافاتها ورمز نهايتها، يصِر $N @=by_letter.n$ والحيرة @by_letter:4.
      3. **[رموز الحدود](/lessons/counting-tokens) نفسها في $N$** (boundary tokens). فعدّ `<s>`
         يعطي @both_markers:4.
      4. **مجموعة الاختبار نفسها** (test set)، وهي النص الذي تُقاس عليه النماذج. اختبر على
         `هذا هو قط الجيران`، ينل النموذج نفسه @harder.
      5. **ألا يدخل نص الاختبار في التدريب.** دُسّ جملة الاختبار في المدونة النصية، تصِر الحيرة @leaked:4.

  - id: trap
    type: trap
    title: {en: The exam that leaked, ar: الامتحان المسرَّب}
    en: |
      Two models can agree on the first four conditions and still be unfairly matched, because one
      has seen the answers. This is **data leakage**, and it is usually an accident: the same article
      stored twice, or a model trained on the web and tested on a text from the web.

      A large leak may look too good to be true, but a small one just looks like progress.
      Set the test set aside *before* training, look for
      duplicates, and make your choices of order and $k$ on other held-out text.
    ar: |
      قد يتفق نموذجان في الشروط الأربعة الأولى وتبقى المقارنة ظالمة، لأن أحدهما رأى الإجابات. هذا هو
      **تسرّب البيانات** (data leakage)، ويقع غالبًا بلا قصد: مقال مخزَّن مرتين، أو نموذج دُرّب على
      نصوص الإنترنت واختُبر على نص منها.

      قد ينكشف التسرّب الكبير لأن نتيجته لا تكاد تُصدَّق، أما الصغير فنحسبه تقدمًا.
      فاعزل مجموعة الاختبار *قبل* التدريب، وابحث عن النصوص المكررة، واختر
      الرتبة وقيمة $k$ على نص محجوز آخر.

  - id: forty-two
    type: question
    en: On one test text, model A has perplexity 42 with a vocabulary of 10,000 words. Model B has 170 with 60,000. Which is the better model?
    ar: على نص اختبار واحد، حيرة النموذج A تساوي 42 ومفرداته 10,000 كلمة، وحيرة النموذج B تساوي 170 ومفرداته 60,000. أيهما أفضل؟
    options:
      - text: {en: These figures cannot tell us., ar: لا تكفي هذه الأعداد للحكم.}
        right: yes
        why:
          en: A has an easier task, and may or may not be better too. Give both one vocabulary, and score them again.
          ar: مهمة النموذج A أسهل، وقد يكون مع ذلك أفضل وقد لا يكون. وحّد مفرداتهما ثم أعد القياس.
      - text: {en: 'A, since its perplexity is lower.', ar: النموذج A، لأن حيرته أدنى.}
        why:
          en: Lower wins only on the same task. A merges 50,000 of B’s words into one easy `<UNK>`.
          ar: لا يفوز الأدنى إلا في المهمة نفسها. والنموذج A يدمج 50,000 من كلمات النموذج B في رمز واحد سهل هو `<UNK>`.
      - text: {en: 'B, since it knows more words.', ar: النموذج B، لأنه يعرف كلمات أكثر.}
        why:
          en: That makes its task harder. It does not show that it does the task well.
          ar: هذا يجعل مهمته أصعب، ولا يثبت أنه يحسن أداءها.
      - text: {en: 'B, once you divide each by its $V$.', ar: النموذج B، بعد قسمة كل حيرة على $V$.}
        why:
          en: Perplexity does not grow in proportion to $V$, since most added words are rare. No division repairs the comparison.
          ar: لا تتناسب الحيرة مع $V$، فمعظم الكلمات المضافة نادر. ولا تُصلح القسمة هذه المقارنة.

  - id: may-differ
    type: question
    en: Two models differ in just one of these ways. In which case can you still compare their perplexities?
    ar: يختلف نموذجان في أمر واحد فقط مما يلي. في أي حالة تبقى المقارنة بين حيرتيهما صحيحة؟
    options:
      - text: {en: One is a bigram and one a trigram., ar: أحدهما ثنائي والآخر ثلاثي.}
        right: yes
        why:
          en: The order is part of the model, which is the thing being tested. The exam is unchanged.
          ar: الرتبة جزء من النموذج، وهو موضع الاختبار. أما الامتحان فلم يتغير.
      - text: {en: One guesses words and one letters., ar: أحدهما يخمّن كلمات والآخر حروفًا.}
        why:
          en: That changes the tokenization. Perplexity is per token, and a letter is a far smaller guess than a word.
          ar: هذا اختلاف في التقطيع. فالحيرة تُحسب لكل رمز، وتخمين حرف أهون كثيرًا من تخمين كلمة.
      - text: {en: One is tested on news and one on poems., ar: اختُبر أحدهما على أخبار والآخر على شعر.}
        why:
          en: That changes the test set. The lower score may only mean the easier text.
          ar: هذا اختلاف في مجموعة الاختبار. فقد لا يعني العدد الأدنى إلا أن النص أسهل.
      - text: {en: One counts `<s>` and one does not., ar: أحدهما يعدّ `<s>` والآخر لا يعدّه.}
        why:
          en: That changes $N$, and gives one model a free token in every sentence.
          ar: هذا يغيّر $N$، ويهب أحد النموذجين رمزًا بالمجان في كل جملة.

  - id: too-good
    type: question
    en: You add a big download to your training text, and the test perplexity falls from 150 to 4. The vocabulary is fixed. What do you do first?
    ar: أضفت إلى نص التدريب ملفًا كبيرًا نزّلته، فهبطت حيرة الاختبار من 150 إلى 4، والمفردات ثابتة. ما أول ما تفعله؟
    options:
      - text: {en: Search it for the test text., ar: أبحث فيه عن نص الاختبار.}
        right: yes
        why:
          en: Four options a word is what memory looks like. Rule out leakage before you believe it.
          ar: أربعة خيارات لكل كلمة علامة على الحفظ. استبعد التسرّب قبل أن تصدّق النتيجة.
      - text: {en: Report that more data helped., ar: أعلن أن زيادة البيانات أفادت.}
        why:
          en: More data often helps, but you have not checked that the test text is still unseen.
          ar: كثيرًا ما تفيد زيادة البيانات، لكنك لم تتحقق من أن النموذج لم يرَ نص الاختبار.
      - text: {en: Look for a zero probability., ar: أبحث عن احتمال يساوي صفرًا.}
        why:
          en: A zero would send the perplexity up to infinity, not down.
          ar: الصفر يرفع الحيرة إلى ما لا نهاية، ولا يخفضها.

  - id: remember
    type: summary
    en: Compare perplexities only with the same vocabulary, tokenization, markers and test set, and with no test text in training. Otherwise the lower number may just be the easier exam.
    ar: لا تقارن بين حيرتين إلا إذا اتحدت المفردات والتقطيع ورموز الحدود ومجموعة الاختبار، ولم يدخل نص الاختبار في التدريب. وإلا فقد لا يعني العدد الأدنى إلا امتحانًا أسهل.

cards:
  - id: comparable
    front: {en: When are two perplexities comparable?, ar: متى تصح المقارنة بين حيرتين؟}
    back:
      en: With the same vocabulary and `<UNK>` handling, tokenization, marker convention and test set, and no test text in training.
      ar: إذا اتحدت المفردات ومعاملة `<UNK>`، والتقطيع، وطريقة عدّ رموز الحدود، ومجموعة الاختبار، ولم يدخل نص الاختبار في التدريب.
  - id: smaller-vocabulary
    front: {en: Why does a smaller vocabulary tend to lower perplexity?, ar: لماذا تنخفض الحيرة عادةً إذا صغرت المفردات؟}
    back:
      en: Many hard words become one common `<UNK>`. The task is easier, and the model is no better.
      ar: لأن كلمات صعبة كثيرة تصير رمزًا واحدًا شائعًا هو `<UNK>`. فتسهل المهمة، ولا يتحسن النموذج.
