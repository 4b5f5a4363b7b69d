title: {en: Share this page, ar: شارك هذه الصفحة}
lesson: {en: Share this lesson, ar: شارك هذا الدرس}
part: {en: Share this part, ar: شارك هذا الجزء}
qr: {en: A QR code of the link, ar: رمز QR للرابط}
scan: {en: Point a phone’s camera at the code., ar: وجّه كاميرا الهاتف نحو الرمز.}
no-qr:
  en: This link is too long for a QR code.
  ar: هذا الرابط أطول من أن يحمله رمز QR.
link: {en: The link, ar: الرابط}
snippet: {en: To embed it in a course site, ar: لتضمينه في موقع المقرر}
copy: {en: Copy, ar: انسخ}
back: {en: Open it, ar: افتحه}
loopback:
  en: "Only this computer can open this link, because Hayra is not on the network. To let a class in, start it with `--host 0.0.0.0`, or give its address with `--public-url`."
  ar: "لا يُفتح هذا الرابط إلا على هذا الحاسوب، لأن الخادم غير متاح على الشبكة. ليدخل الطلاب، شغّله مع `--host 0.0.0.0`، أو حدّد عنوانه بالخيار `--public-url`."
