no-tokens:
  en: No tokens were found in this text. Give it at least one sentence.
  ar: لم نجد في هذا النص أي رمز. أدخل جملة واحدة على الأقل.
too-many-tokens:
  en: This text has too many tokens. The limit is @limit. Shorten it, or use words in place of characters.
  ar: رموز هذا النص أكثر من المسموح به، والحد الأقصى @limit. اختصره، أو قسّمه إلى كلمات بدلًا من الحروف.

setting-out-of-range:
  en: This must be above 0 and at most @most, and @item is not.
  ar: المطلوب عدد أكبر من 0 ولا يزيد على @most، و@item ليس كذلك.
setting-too-precise:
  en: "@item has too many digits. Use at most 12 decimal places."
  ar: أرقام @item أكثر من المسموح به. اكتفِ باثنتي عشرة منزلة عشرية على الأكثر.
weights-count:
  en: "This order needs @expected weights, not @found: one for the uniform model, then one for each order from the lowest."
  ar: "عدد الأوزان المطلوب لهذه الرتبة @expected، لا @found: وزن للنموذج المنتظم، ثم وزن لكل رتبة بدءًا من أدناها."
weights-sum:
  en: The weights must add up to exactly 1, and none may be negative. These add up to @total.
  ar: يجب أن يكون مجموع الأوزان 1 تمامًا، وألا يكون فيها وزن سالب. ومجموع هذه الأوزان @total.

share-out-of-range:
  en: The share to hold out must lie between 0 and 1, such as 0.1 or 10%, and @item does not.
  ar: يجب أن تقع النسبة المحجوزة للاختبار بين 0 و1، مثل 0.1 أو 10%، و@item ليست كذلك.
test-and-hold-out:
  en: Give either a test text or a share of the training text to hold out, not both.
  ar: أدخل نص اختبار، أو حدّد نسبة تُحجز له من نص التدريب، ولا تجمع بين الأمرين.
too-few-sentences:
  en: This share leaves no sentence for the test or none for training, since the text has only @count. Change the share or add sentences.
  ar: لا تُبقي هذه النسبة أي جملة للاختبار أو للتدريب، فعدد جمل النص @count فقط. غيّر النسبة أو أضف جملًا.

no-such-token:
  en: The test text has no token at that position. It has @count in all.
  ar: لا يوجد رمز في هذا الموضع من نص الاختبار، فعدد رموزه @count.
too-many-workings:
  en: The exact working can be shown for at most @limit tokens at a time.
  ar: أقصى عدد من الرموز يمكن عرض خطوات حسابه الدقيقة دفعة واحدة هو @limit.
too-much-to-generate:
  en: At most @limit tokens can be generated at a time. Ask for fewer or shorter sentences.
  ar: أقصى عدد من الرموز يمكن توليده دفعة واحدة هو @limit. اطلب جملًا أقل أو أقصر.
table-too-large:
  en: A table can have at most @limit rows and as many columns.
  ar: لا يزيد عدد صفوف الجدول ولا عدد أعمدته على @limit.
