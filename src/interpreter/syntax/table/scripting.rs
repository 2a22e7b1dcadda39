use super::{Keyword, Kind, Parameter, Query, Spec};

const EXPR: Parameter = Parameter::syntax("EXPR");
const NAME: Parameter = Parameter::syntax("NAME");

pub const STATEMENTS: &[Spec] = &[
    Spec::keyword("let", Keyword::Let, "set a variable, read as $NAME")
        .takes(&[NAME, Parameter::syntax("="), EXPR])
        .details(
            "Operators, loosest first: `or`, `and`, `not`, `== != < <= > >=`, `..`, `+ -`, \
             `* / %`, unary `-`. `$(EXPR)` puts a value in a command's word.",
        )
        .example("let side = 3 * 3\necho $side rows, $($side * $side) cells"),
    Spec::keyword("if", Keyword::If, "run a block if EXPR is true")
        .takes(&[EXPR])
        .example("if legal; echo fine; else; check; end"),
    Spec::keyword("else", Keyword::Else, "the other branch of an `if`")
        .takes(&[Parameter::syntax("if EXPR").optional()])
        .example("if complete; echo done; else if legal; echo so far so good; end"),
    Spec::keyword("for", Keyword::For, "run a block for each item of a sequence")
        .takes(&[NAME, Parameter::syntax("in"), EXPR])
        .details("`0..9` is 0 to 8. A file's lines are read as they are needed.")
        .example("for j in 0..9; set 0 $j $($j + 1); end\nclues"),
    Spec::keyword("while", Keyword::While, "run a block for as long as EXPR is true")
        .takes(&[EXPR])
        .example("while clues < 3; set 0 $(clues) 1; end\ncheck"),
    Spec::keyword("break", Keyword::Break, "leave the innermost loop")
        .example("for i in 0..9; echo $i; break; end"),
    Spec::keyword("continue", Keyword::Continue, "go on to the loop's next turn")
        .example("for i in 0..4; if $i % 2 == 0; continue; end; echo $i; end"),
    Spec::keyword("def", Keyword::Def, "define a command")
        .takes(&[NAME, Parameter::syntax("PARAM...").optional()])
        .details(
            "It stands at the top level, and is usable anywhere in its script. Its parameters \
             and the variables it sets are local. It hides a built-in command of the same name.",
        )
        .example("def move i j c; set $i $j $c; check; end\nmove 0 0 5"),
    Spec::keyword("return", Keyword::Return, "leave a defined command")
        .example("def greet; echo hello; return; echo unseen; end\ngreet"),
    Spec::keyword("end", Keyword::End, "close an `if`, `for`, `while` or `def`")
        .example("for i in 0..2; echo $i; end"),
    Spec::keyword("assert", Keyword::Assert, "fail, with status 1, unless EXPR is true")
        .takes(&[EXPR])
        .example("assert clues == 0\ntry assert size == 16"),
    Spec::keyword("try", Keyword::Try, "show a statement's failure and go on")
        .takes(&[Parameter::syntax("STATEMENT")])
        .example("try undo\necho still here"),
    Spec::keyword("source", Keyword::Source, "run another script in this session")
        .takes(&[Parameter::new("FILE", Kind::Path)])
        .details(
            "FILE is literal, and relative to the script that names it. \
             It is checked along with that script.",
        )
        .example("source moves.sdk"),
];

pub const FUNCTIONS: &[Spec] = &[
    Spec::query("len", Query::Len, "the characters of a text, or the items of a sequence")
        .takes(&[Parameter::new("X", Kind::Text)])
        .example("echo $(len(board)) $(len(0..9))"),
    Spec::query("arg", Query::Arg, "the script's argument N, counted from 1")
        .takes(&[
            Parameter::new("N", Kind::Number),
            Parameter::new("DEFAULT", Kind::Text).optional(),
        ])
        .details("Without a DEFAULT, a missing argument is an error.")
        .example("echo $(arg(1, \"none given\"))"),
    Spec::query("random", Query::Random, "a random integer from 0 to N - 1")
        .takes(&[Parameter::new("N", Kind::Number)])
        .details("`seed` fixes what it gives.")
        .example("seed 1\necho $(random(6) + 1)"),
    Spec::query("lines", Query::Lines, "a file's lines, for `for`")
        .takes(&[Parameter::new("PATH", Kind::Path)])
        .details("`$dir` is the script's folder; other paths start at the working folder.")
        .example("for line in lines(\"puzzles.txt\"); verify $line; end"),
    Spec::query("boards", Query::Boards, "a file's boards, in any layout, for `for`")
        .takes(&[Parameter::new("PATH", Kind::Path)])
        .details("Each is a text as `board` gives it. A record that cannot be read is an error.")
        .example("for board in boards(\"puzzles.txt\"); load $board; clues; end"),
];
