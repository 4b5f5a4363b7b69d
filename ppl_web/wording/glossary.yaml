title: {en: Glossary, ar: مسرد المصطلحات}
lede:
  en: Each term in both languages, its meaning, and its lesson.
  ar: كل مصطلح بالعربية والإنجليزية، مع معناه والدرس الذي يشرحه.
search: {en: Search in English or Arabic, ar: ابحث بالعربية أو بالإنجليزية}
submit: {en: Search, ar: ابحث}
found:
  en: {one: 1 term, other: "@count terms"}
  ar:
    zero: لا مصطلحات
    one: مصطلح واحد
    two: مصطلحان
    few: "@count مصطلحات"
    many: "@count مصطلحًا"
    other: "@count مصطلح"
nothing:
  en: No term matches @typed. Try one word, or just its first letters.
  ar: لا مصطلح يطابق @typed. جرّب كلمة واحدة، أو حروفها الأولى فقط.
taught: {en: "Lesson: @lesson", ar: "الدرس: @lesson"}
