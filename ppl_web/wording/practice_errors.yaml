no-family:
  en: Choose at least one kind of problem.
  ar: اختر نوعًا واحدًا من المسائل على الأقل.
too-many-problems:
  en: That makes @total problems, and the limit is @limit. Choose fewer problems or fewer variants.
  ar: مجموع المسائل بهذا @total، والحد الأقصى @limit. قلّل عدد المسائل أو عدد النسخ.
