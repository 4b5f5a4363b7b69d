perplexity: {en: Perplexity, ar: الحيرة}
inverse-probability: {en: Each token’s $1/p$, ar: قيمة $1/p$ لكل رمز}
log-scale: {en: log scale, ar: مقياس لوغاريتمي}
update: {en: Update, ar: حدّث}
