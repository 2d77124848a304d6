#include "core/models/equations/notation.h"

#include "core/base/digits.h"
#include "core/base/names.h"
#include "core/base/problem.h"
#include "core/base/unicode.h"
#include "core/models/equations/derivatives.h"
#include "core/models/equations/own_functions.h"
#include "core/parameters/expression_formula.h"
#include <utility>

namespace korak::equations {
namespace {

constexpr std::size_t mostLines = 200;

using Tokens = std::vector<Token>;

void addClause(std::vector<Clause>& clauses, std::span<const Token> tokens, int line, bool isChained)
{
    if (tokens.size() > 1) {
        Clause& clause = clauses.emplace_back(Clause{{tokens.begin(), tokens.end()}, line, isChained});
        clause.tokens.back() = {.column = tokens.back().column};
    }
    if (clauses.size() > mostLines) {
        throw Problem(words("Equations", "The text has more than the limit of %1 statements.").with(mostLines));
    }
}

/// A comma or a semicolon ends a statement, but those after `when` are its own. And a = b = c is two statements.
void cutLine(std::vector<Clause>& clauses, Tokens tokens, int line)
{
    const auto count = [&](std::string_view sign) { return std::ranges::count(tokens, sign, &Token::text); };
    if (tokens[0].is("(") && count("(") == count(")") + 1 && count("=") > 0) {
        tokens.erase(tokens.begin()); // The brace of a system.
    }
    std::size_t first = 0;
    std::size_t rightSide = 0; // None yet.
    int depth = 0;
    bool isWhen = false;
    for (std::size_t i = 0; i < tokens.size(); ++i) {
        depth += tokens[i].is("(") ? 1 : tokens[i].is(")") ? -1 : 0;
        isWhen = isWhen || (i == first && tokens[i].text == "when" && count(":") > 0);
        const bool isOuter = depth == 0 && !isWhen;
        if (i + 1 == tokens.size() || (isOuter && tokens[i].is(";"))) {
            addClause(clauses, std::span(tokens).subspan(first, i + 1 - first), line, false);
            first = i + 1;
            rightSide = 0;
        } else if (isOuter && tokens[i].is("=")) {
            if (rightSide > 0) {
                addClause(clauses, std::span(tokens).subspan(first, i + 1 - first), line, true);
                first = rightSide;
            }
            rightSide = i + 1;
        }
    }
}

std::vector<Clause> clausesOf(std::string_view text)
{
    inLine(0, [&] {
        if (std::ranges::count(text.substr(0, text.size() - 1), '\n') >= std::ptrdiff_t{mostLines}) {
            throw Problem(words("Equations", "The text is longer than the limit of %1 lines.").with(mostLines));
        }
    });
    std::vector<Clause> clauses;
    for (int number = 1; !text.empty(); ++number) {
        inLine(number, [&] {
            std::string_view line = takeUntil(text, '\n');
            line = line.substr(0, std::min({line.find('#'), line.find("＃"), line.find('\r')}));
            line = line.substr(0, line.find_last_not_of(" \t") + 1);
            // The full stop of the sentence that it stood in.
            line.remove_suffix(line.ends_with(" .") ? 2 : 0);
            cutLine(clauses, tokenize(line), number);
        });
    }
    return clauses;
}

bool isName(const Token& token)
{
    return token.kind == Token::Kind::Name;
}

/// The place of the bracket that closes the one at `open`; that of the End if none does.
std::size_t closing(const Tokens& tokens, std::size_t open)
{
    for (int depth = 0; open + 1 < tokens.size(); ++open) {
        depth += tokens[open].is("(") ? 1 : tokens[open].is(")") ? -1 : 0;
        if (depth == 0) {
            break;
        }
    }
    return open;
}

/// Whether the left side is `name`, or `name(…)`.
bool hasNameOnLeft(const Clause& clause)
{
    const Tokens& tokens = clause.tokens;
    const std::size_t equals = clause.find("=");
    return clause.has("=") && !clause.has(":") && isName(tokens[0]) &&
           (equals == 1 || (equals > 3 && tokens[1].is("(") && closing(tokens, 1) + 1 == equals));
}

class Notation {
public:
    explicit Notation(std::vector<Clause> clauses) : text_{std::move(clauses)} {}

    PlainText plain()
    {
        gatherNames();
        forEach([this](Clause& clause) { noteTime(primeQuotients(clause.tokens, known_), clause); });
        gatherNames();
        const KnownNames kept = dottedNames();
        forEach([&](Clause& clause) { primeDots(clause.tokens, kept); });
        findTimeInArguments();
        // Where every equation has the plainest form, f(t) has always been a product.
        const auto isUnsolved = [](const Clause& clause) {
            return clause.has("=") && !clause.has(":") && !hasNameOnLeft(clause) && clause.find("=") > 2;
        };
        nameOwnFunctions(text_.clauses, isTimeNamed_ || std::ranges::any_of(text_.clauses, isUnsolved));
        gatherNames();
        warnOfArcs();
        resolveNames();
        gatherNames();
        const std::vector<Clause> unchanged = text_.clauses;
        forEach([&](Clause& clause) {
            readArguments(clause, unchanged);
            known_.markProducts(clause.tokens, isInitialValue(clause) ? 1 : 0);
        });
        return std::move(text_);
    }

private:
    void forEach(const std::function<void(Clause&)>& change)
    {
        std::ranges::for_each(text_.clauses, [&](Clause& clause) { inLine(clause.line, [&] { change(clause); }); });
    }

    bool isOfTime(const Clause& clause) const { return clause.find("=") == 4 && clause.tokens[2].text == text_.time; }
    bool isInitialValue(const Clause& clause) const
    {
        return hasNameOnLeft(clause) && clause.find("=") > 1 && !isOfTime(clause) &&
               std::ranges::none_of(std::span(clause.tokens).subspan(1, clause.find("=")),
                                    [](const Token& token) { return token.text.ends_with('\''); });
    }

    /// What is defined, or has an initial value, is known for certain. So is what has primes, unless it is a product of
    /// such names, as mx'' is.
    void gatherNames()
    {
        known_ = variables_ = presumed_ = {};
        for (const Clause& clause : text_.clauses) {
            if (const std::string& name = clause.tokens[0].text; isInitialValue(clause)) {
                variables_.add(baseOf(name));
                known_.add(baseOf(name));
            } else if (hasNameOnLeft(clause) && !name.ends_with('\'') && !findName(name, {"energy"})) {
                known_.add(name);
            }
        }
        std::vector<std::string> primed;
        forEachName([&](const std::string& name) {
            if (name.ends_with('\'') && !known_.has(baseOf(name)) && primed.size() < mostLines) {
                primed.push_back(baseOf(name));
            }
        });
        std::ranges::stable_sort(primed, {}, &std::string::size);
        for (const std::string& name : primed) {
            if (const std::string variable = variableIn(name); !variable.empty()) {
                variables_.add(variable);
                known_.add(variable);
                presumed_.add(name.substr(0, name.size() - variable.size()));
            }
        }
    }

    void forEachName(const std::function<void(const std::string&)>& visit) const
    {
        for (const Clause& clause : text_.clauses) {
            for (const Token& token : clause.tokens) {
                if (isName(token)) {
                    visit(token.text);
                }
            }
        }
    }

    /// Which new variable a primed name without an initial value stands for; empty for none.
    std::string variableIn(const std::string& name) const
    {
        Tokens pieces{{Token::Kind::Name, name}};
        try {
            known_.resolve(pieces);
        } catch (const Problem&) {
            return {};
        }
        const std::u32string letters = decodeUtf8(name);
        if (known_.has(pieces.back().text) && variables_.has(pieces.back().text)) {
            return {};
        }
        // In mx'' = -kx the last letter ends another name too.
        const std::string last = encodeUtf8(letters.substr(letters.size() - 1));
        bool isShared = variables_.has(last);
        bool standsBare = false;
        forEachName([&](const std::string& other) {
            isShared = isShared || (baseOf(other) != name && baseOf(other).ends_with(last));
            standsBare = standsBare || other == name;
        });
        return letters.size() == 2 && isShared && !standsBare && letters[0] != 'v' && !isDigit(letters[1]) ? last
                                                                                                           : name;
    }

    /// ẋ is a name like any other where the text defines it, and has its equations without it.
    KnownNames dottedNames() const
    {
        KnownNames primed;
        forEachName([&](const std::string& name) { primed.add(name.ends_with('\'') ? baseOf(name) : ""); });
        KnownNames kept;
        for (const Clause& clause : text_.clauses) {
            const std::string name = baseOf(clause.tokens[0].text);
            const std::string plain = withoutDots(name);
            const bool isNeeded = variables_.has(plain) && !primed.has(plain);
            if (hasNameOnLeft(clause) &&
                (primed.has(name) || (!isInitialValue(clause) && primed.all().size() > 1 && !isNeeded))) {
                kept.add(name);
            }
        }
        return kept;
    }

    void noteTime(const std::string& name, const Clause& clause)
    {
        if (!name.empty() && std::exchange(isTimeNamed_, true) && name != text_.time) {
            throw Problem(words("Equations", "Derivatives are taken by both %1 and %2. There can be only one.")
                              .with(text_.time, name),
                          {.textColumn = clause.tokens[0].column});
        }
        text_.time = name.empty() ? text_.time : name;
    }

    /// y'(x), where x is nothing else.
    void findTimeInArguments()
    {
        forEach([this](Clause& clause) {
            const Tokens& tokens = clause.tokens;
            for (std::size_t i = 0; i + 3 < tokens.size() && !isTimeNamed_; ++i) {
                if (tokens[i].text.ends_with('\'') && tokens[i + 1].is("(") && tokens[i + 2].text == "x" &&
                    tokens[i + 3].is(")") && !known_.has("x")) {
                    noteTime("x", clause);
                }
            }
        });
    }

    void resolveNames()
    {
        const bool mayBeOfX = !isTimeNamed_ && !known_.has("x") && !lookAlike("x", known_.all());
        KnownNames usable = known_;
        std::ranges::for_each(presumed_.all(),
                              [&](const std::string& name) { usable.add(name.empty() ? text_.time : name); });
        usable.add(text_.time);

        usable.add(mayBeOfX ? "x" : text_.time);
        forEach([&](Clause& clause) {
            // A statement's own words, and the name that it defines, stay as they are.
            Tokens& tokens = clause.tokens;
            const bool hasWord = clause.has(":") || findName(tokens[0].text, {"energy"}) ||
                                 (isName(tokens[1]) && findName(tokens[0].text, {"exact"}));
            const bool isDrawing = tokens[0].text == "draw" && !clause.has("=") && tokens.size() > 2;
            const bool defines = hasNameOnLeft(clause) && known_.has(baseOf(tokens[0].text));
            const std::ptrdiff_t own = isDrawing ? 2 : hasWord || defines ? 1 : 0;
            const bool endsInWord = clause.has(":") && clause.find(":") + 3 == tokens.size();
            Tokens rest(tokens.begin() + own, tokens.end() - (endsInWord ? 2 : 0));
            usable.resolve(rest);
            tokens.insert(tokens.erase(tokens.begin() + own, tokens.end() - (endsInWord ? 2 : 0)), rest.begin(),
                          rest.end());
        });
        bool usesT = false;
        bool usesX = false;
        forEachName([&](const std::string& name) {
            usesT = usesT || name == "t";
            usesX = usesX || name == "x";
        });
        text_.time = mayBeOfX && usesX && !usesT ? "x" : text_.time;
    }

    static std::string spelling(std::span<const Token> closed) { return toFormula(parseExpression(closed)).print(15); }

    /// The name of a variable's value at this time, if that is the start.
    std::string startName(const std::string& variable, std::span<const Token> time,
                          const std::vector<Clause>& all) const
    {
        const auto isSameText = [&](std::span<const Token> other) {
            return std::ranges::equal(time, other, {}, &Token::text, &Token::text);
        };
        const auto isSameNumber = [&](std::span<const Token> other) {
            return time.size() == 2 && other.size() == 2 && time[0].kind == Token::Kind::Number &&
                   other[0].kind == Token::Kind::Number && time[0].number == other[0].number;
        };
        for (const Clause& clause : all) {
            if (!isInitialValue(clause) || clause.tokens[0].text != variable) {
                continue;
            }
            const std::span start = std::span(clause.tokens).subspan(2, clause.find("=") - 2);
            const auto definesStart = [&](const Clause& other) {
                return start.size() == 2 && other.tokens[0].text == start[0].text && other.find("=") == 1 &&
                       isSameNumber(std::span(other.tokens).subspan(2));
            };
            if (isSameText(start) || isSameNumber(start) || std::ranges::any_of(all, definesStart)) {
                return variable + "(" + spelling(start) + ")";
            }
        }
        return {};
    }

    /// y(t) is the variable y, and y(0) its initial value. Any other bracket is a factor.
    void readArguments(Clause& clause, const std::vector<Clause>& all)
    {
        Tokens& tokens = clause.tokens;
        const bool isExact = isName(tokens[1]) && findName(tokens[0].text, {"exact"});
        const std::size_t left = isExact ? 1 : 0;
        for (std::size_t i = isInitialValue(clause) ? 1 : 0; i + 3 < tokens.size(); ++i) {
            if (!isName(tokens[i]) || !tokens[i + 1].is("(")) {
                continue;
            }
            const std::string name = tokens[i].text;
            const std::size_t end = closing(tokens, i + 1);
            const std::span argument = std::span(tokens).subspan(i + 2, end - i - 1);
            const bool isVariable = variables_.has(baseOf(name));
            const bool startsWithTime = argument[0].text == text_.time;
            const bool isTime = startsWithTime && argument.size() == 2;
            const bool isLeftSide = i == left && end + 1 == clause.find("=");
            const std::string start = isVariable && !isTime ? startName(name, argument, all) : "";
            if ((isTime && (isVariable || isLeftSide)) || !start.empty()) {
                tokens[i].text = isTime ? name : start;
                tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(i) + 1,
                             tokens.begin() + static_cast<std::ptrdiff_t>(std::min(end + 1, tokens.size() - 1)));
            } else if (isVariable && startsWithTime && (argument[1].is("-") || argument[1].is("+"))) {
                warn(
                    words(
                        "Equations",
                        "Line %1: %2(%3) is read as the product %2·(%3), and not as %2 at another time. A delay is not supported.")
                        .with(clause.line, name, spelling(argument)));
            } else if (isTime && std::ranges::any_of(all, [&](const Clause& other) {
                           return hasNameOnLeft(other) && isOfTime(other) && other.tokens[0].text == name;
                       })) {
                warn(words("Equations", "Line %1: %2(%3) is read as the product %2·%3. For its value, write %2 alone.")
                         .with(clause.line, name, text_.time));
            }
        }
    }

    /// Beside a constant a that nothing uses, acos(ωt) was probably meant as a·cos(ωt).
    void warnOfArcs()
    {
        int uses = 0;
        std::string arc;
        forEachName([&](const std::string& name) {
            uses += name == "a" ? 1 : 0;
            arc = name == "asin" || name == "acos" || name == "atan" ? name : arc;
        });
        if (uses == 1 && known_.has("a") && !arc.empty()) {
            warn(words("Equations",
                       "%1 is read as the inverse function, and not as a·%2. For the product, put a space after a.")
                     .with(arc, arc.substr(1)));
        }
    }

    void warn(const Text& warning)
    {
        if (text_.warnings.size() < 5) {
            text_.warnings.push_back(warning);
        }
    }

    PlainText text_;
    KnownNames known_;
    KnownNames variables_;
    /// The m of mx'', where the text does not define it yet.
    KnownNames presumed_;
    bool isTimeNamed_ = false;
};

} // namespace

std::size_t Clause::find(std::string_view sign) const
{
    const auto found =
        std::find_if(tokens.begin(), tokens.end() - 1, [&](const Token& token) { return token.is(sign); });
    return static_cast<std::size_t>(found - tokens.begin());
}

void inLine(int line, const std::function<void()>& read)
{
    try {
        read();
    } catch (Problem& problem) {
        problem.place.key = "equations";
        problem.place.textLine = line;
        throw;
    }
}

PlainText inPlainNotation(std::string_view text)
{
    return Notation(clausesOf(text)).plain();
}

} // namespace korak::equations
