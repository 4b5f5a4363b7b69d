"""The seven smoothers again, in dictionaries and Fractions, sharing no code with the engine."""

from collections import Counter, defaultdict
from fractions import Fraction

Gram = tuple[str, ...]


class Reference:
    def __init__(
        self,
        sentences: list[list[str]],
        order: int,
        smoothing: str,
        k: Fraction,
        discount: Fraction,
        weights: list[Fraction],
    ) -> None:
        self.order, self.smoothing = order, smoothing
        self.k, self.discount, self.weights = k, discount, weights
        self.words = {word for sentence in sentences for word in sentence} | {"</s>", "<UNK>"}

        counts: Counter[Gram] = Counter()
        for sentence in sentences:
            padded = ("<s>", *sentence, "</s>")
            for stop in range(2, len(padded) + 1):
                counts.update(padded[start:stop] for start in range(max(stop - order, 0), stop))
        if "kneser-ney" in smoothing:
            preceders = Counter(gram[1:] for gram in counts)
            for gram in counts:
                if len(gram) < order and gram[0] != "<s>":
                    counts[gram] = preceders[gram]

        self.after: defaultdict[Gram, Counter[str]] = defaultdict(Counter)
        for gram, count in counts.items():
            self.after[gram[:-1]][gram[-1]] = count
        self.count_of_counts = Counter((len(gram), count) for gram, count in counts.items())

    def factors(self, sentences: list[list[str]]) -> list[Fraction]:
        factors = []
        for sentence in sentences:
            padded = (
                "<s>",
                *(word if word in self.words else "<UNK>" for word in sentence),
                "</s>",
            )
            for at in range(1, len(padded)):
                factors.append(
                    self.probability(padded[max(at - self.order + 1, 0) : at], padded[at])
                )
        return factors

    def probability(self, history: Gram, word: str) -> Fraction:
        seen = self.after[history]
        if self.smoothing == "none":
            return Fraction(seen[word], seen.total() or 1)
        if self.smoothing == "add-k":
            return (seen[word] + self.k) / (seen.total() + self.k * len(self.words))
        if self.smoothing == "interpolation":
            return self.mixture(history, word)

        lower = self.probability(history[1:], word) if history else Fraction(1, len(self.words))
        if not seen:
            return lower
        if self.smoothing == "witten-bell":
            trust = Fraction(seen.total(), seen.total() + len(seen))
            return trust * Fraction(seen[word], seen.total()) + (1 - trust) * lower
        discounts = self.discounts(len(history) + 1)
        kept = {each: count - discounts[min(count, 3) - 1] for each, count in seen.items()}
        return (kept.get(word, 0) + (seen.total() - sum(kept.values())) * lower) / seen.total()

    def mixture(self, history: Gram, word: str) -> Fraction:
        total = carried = Fraction(0)
        for order in range(self.order, 0, -1):
            carried += self.weights[order]
            if order - 1 <= len(history) and (
                seen := self.after[history[len(history) - order + 1 :]]
            ):
                total += carried * Fraction(seen[word], seen.total())
                carried = Fraction(0)
        return total + self.weights[0] / len(self.words)

    def discounts(self, order: int) -> list[Fraction]:
        if self.smoothing != "modified-kneser-ney":
            return [self.discount] * 3
        n1, n2, n3, n4 = (self.count_of_counts[order, count] for count in (1, 2, 3, 4))
        if n1 and n2 and n3:
            y = Fraction(n1, n1 + 2 * n2)
            estimates = [1 - 2 * y * n2 / n1, 2 - 3 * y * n3 / n2, 3 - 4 * y * n4 / n3]
            if all(estimate > 0 for estimate in estimates):
                return estimates
        return [Fraction(1, 2), Fraction(1), Fraction(3, 2)]
