search-too-long:
  en: This search is too long. The limit is @limit characters, and a word or two is enough.
  ar: نص البحث أطول من المسموح به. أقصى عدد للحروف @limit، وتكفي كلمة أو كلمتان.
