hold-out-a-tenth: {en: Hold out every tenth sentence, ar: احجز جملة من كل عشر}
