:- module(sudoku, [solve/4, parse_puzzle/2, format_solution/2, sudoku_solve/1, sudoku_solve/2]).

/** <module> A Sudoku solver for grids from 4x4 to 25x25

One recursive search, three ways to choose.

    swipl sudoku.pl PUZZLE [backtrack|fewest|singles]
    swipl sudoku.pl --serve

The terms:

  - grid(BoxRows, BoxColumns, Digits): in reading order, from 1, with 0 for a blank.
  - A set of digits is an integer: bit 0 stands for digit 1.
  - used(Set): the digits that a unit holds. All cells of the unit share this one term.
  - cell(Digit, Row, Column, Box): Digit is unbound while the cell is empty; the rest are used/1.
  - board(All, Cells, Units): All is the set of every digit. Units has a pair Used-Cells for all
    rows, then all columns, then all boxes.
  - move(Cell, Set): a cell, and the digits to try in it.
*/

:- use_module(library(aggregate)).
:- use_module(library(apply)).
:- use_module(library(lists)).
:- use_module(library(readutil)).

:- set_prolog_flag(optimise, true).     % Compiles the arithmetic of this file.

min_side(4).
max_side(25).

algorithm(backtrack).
algorithm(fewest).
algorithm(singles).

% ---- The search ----

bit(Digit, Bit) :-
    Bit is 1 << (Digit - 1).

%!  digit_in(+Set, -Digit) is nondet.
%   The digits of Set in ascending order, one on each backtrack.

digit_in(Set, Digit) :-
    Set =\= 0,
    (   Digit is lsb(Set) + 1
    ;   Rest is Set /\ (Set - 1),
        digit_in(Rest, Digit)
    ).

empty_board(BoxRows, BoxColumns, board(All, Cells, Units)) :-
    Side is BoxRows * BoxColumns,
    All is (1 << Side) - 1,
    findall(used(0), between(1, Side, _), Rows),
    maplist(duplicate_term(Rows), [Columns, Boxes]),
    Last is Side * Side - 1,
    numlist(0, Last, Indices),
    maplist(empty_cell(BoxRows, BoxColumns, Rows, Columns, Boxes), Indices, Cells),
    append([Rows, Columns, Boxes], Useds),
    maplist(unit(Cells), Useds, Units).

empty_cell(BoxRows, BoxColumns, Rows, Columns, Boxes, Index, cell(_, Row, Column, Box)) :-
    Side is BoxRows * BoxColumns,
    divmod(Index, Side, R, C),
    B is R // BoxRows * BoxRows + C // BoxColumns,
    nth0(R, Rows, Row),
    nth0(C, Columns, Column),
    nth0(B, Boxes, Box).

unit(Cells, Used, Used-Own) :-
    include(lies_in(Used), Cells, Own).

lies_in(Used, cell(_, Row, Column, Box)) :-
    (   same_term(Used, Row)
    ;   same_term(Used, Column)
    ;   same_term(Used, Box)
    ),
    !.

%!  candidates(+All, +Cell, -Set) is semidet.
%   Fails unless Cell is empty.

candidates(All, cell(Digit, used(Row), used(Column), used(Box)), Set) :-
    var(Digit),
    Set is All /\ \ (Row \/ Column \/ Box).

%!  place(+Cell, +Digit) is det.
%   There is no unplace: backtracking unbinds the cell and undoes setarg/3.

place(cell(Digit, Row, Column, Box), Digit) :-
    bit(Digit, Bit),
    maplist(mark_used(Bit), [Row, Column, Box]).

mark_used(Bit, Used) :-
    arg(1, Used, Old),
    New is Old \/ Bit,
    setarg(1, Used, New).

%!  place_givens(+Board, +Givens) is semidet.
%   Fails if two givens clash.

place_givens(board(All, Cells, _), Givens) :-
    maplist(place_given(All), Cells, Givens).

place_given(_, _, 0) :-
    !.
place_given(All, Cell, Given) :-
    candidates(All, Cell, Set),
    bit(Given, Bit),
    Set /\ Bit =\= 0,
    place(Cell, Given).

first_empty(board(All, Cells, _), move(Cell, Set)) :-
    member(Cell, Cells),
    candidates(All, Cell, Set),
    !.

fewest_candidates(Board, Move) :-
    Board = board(All, Cells, _),
    first_empty(Board, First),
    fewest_among(Cells, All, First, Move).

fewest_among([], _, Best, Best).
fewest_among([Cell|Cells], All, Best0, Best) :-
    (   candidates(All, Cell, Set),
        Best0 = move(_, Fewest),
        popcount(Set) < popcount(Fewest)
    ->  fewest_among(Cells, All, move(Cell, Set), Best)
    ;   fewest_among(Cells, All, Best0, Best)
    ).

%!  hidden_single(+Board, -Move) is semidet.
%   A digit with one place left in a unit. One with none gives a move without digits.

hidden_single(board(All, _, Units), move(Cell, Set)) :-
    member(used(Used)-Cells, Units),
    tally(Cells, All, 0, Once, 0, Twice),
    (   Used \/ Once =\= All
    ->  Cells = [Cell|_],
        Set = 0
    ;   Lone is Once /\ \ Twice,
        Lone =\= 0,
        Set is 1 << lsb(Lone),
        member(Cell, Cells),
        candidates(All, Cell, Candidates),
        Candidates /\ Set =\= 0
    ),
    !.

% The digits that are candidates at least once, and at least twice, among some cells.
tally([], _, Once, Once, Twice, Twice).
tally([Cell|Cells], All, Once0, Once, Twice0, Twice) :-
    (   candidates(All, Cell, Set)
    ->  Twice1 is Twice0 \/ (Once0 /\ Set),
        Once1 is Once0 \/ Set,
        tally(Cells, All, Once1, Once, Twice1, Twice)
    ;   tally(Cells, All, Once0, Once, Twice0, Twice)
    ).

%!  choose(+Algorithm, +Board, -Move) is semidet.
%   Fails if the board is full.

choose(backtrack, Board, Move) :-
    first_empty(Board, Move).
choose(fewest, Board, Move) :-
    fewest_candidates(Board, Move).
choose(singles, Board, Move) :-
    fewest_candidates(Board, Fewest),
    Fewest = move(_, Set),
    (   popcount(Set) > 1,
        hidden_single(Board, Single)
    ->  Move = Single
    ;   Move = Fewest
    ).

%!  search(+Board, +Algorithm, +Counter) is nondet.
%   Fills the board. A dead end just fails, and Prolog goes back to the last digit_in/2.

search(Board, Algorithm, Counter) :-
    (   choose(Algorithm, Board, move(Cell, Set))
    ->  digit_in(Set, Digit),
        place(Cell, Digit),
        count_step(Counter),
        search(Board, Algorithm, Counter)
    ;   true
    ).

% Unlike setarg/3, nb_setarg/3 survives backtracking, so failed steps count too.
count_step(Counter) :-
    arg(1, Counter, Old),
    New is Old + 1,
    nb_setarg(1, Counter, New).

%!  solve(+Puzzle, +Algorithm, -Outcome, -Steps) is det.
%   Outcome is solved(Grid) or unsolvable. Steps is the number of digits tried.

solve(grid(BoxRows, BoxColumns, Givens), Algorithm, Outcome, Steps) :-
    (   algorithm(Algorithm)
    ->  true
    ;   bad_algorithm
    ),
    empty_board(BoxRows, BoxColumns, Board),
    Counter = steps(0),
    (   place_givens(Board, Givens),
        search(Board, Algorithm, Counter)
    ->  Board = board(_, Cells, _),
        maplist(arg(1), Cells, Digits),
        Outcome = solved(grid(BoxRows, BoxColumns, Digits))
    ;   Outcome = unsolvable
    ),
    arg(1, Counter, Steps).

% ---- Puzzles as text ----

malformed(Format, Arguments) :-
    format(atom(Message), Format, Arguments),
    throw(error(syntax_error(Message), _)).

bad_algorithm :-
    malformed("the algorithm must be backtrack, fewest or singles", []).

symbols_for(16, '0123456789ABCDEF') :-
    !.
symbols_for(25, 'ABCDEFGHIJKLMNOPQRSTUVWXY') :-
    !.
symbols_for(Side, Symbols) :-
    sub_atom('123456789ABCDEFGHIJKLMNO', 0, Side, _, Symbols).

%!  box_rows_for(+Side, -BoxRows) is semidet.
%   The height of the usual boxes, as square as possible and else wide.

box_rows_for(Side, BoxRows) :-
    aggregate_all(max(Rows),
                  ( between(2, Side, Rows), Rows * Rows =< Side, Side mod Rows =:= 0 ),
                  BoxRows).

%!  parse_puzzle(+Text, -Grid) is det.
%   Reads a character for each cell, or throws a syntax error.

parse_puzzle(Text, grid(BoxRows, BoxColumns, Digits)) :-
    string_codes(Text, Codes),
    (   nth1(Position, Codes, Code),
        \+ between(0x20, 0x7E, Code)
    ->  malformed("character ~d is not printable ASCII", [Position])
    ;   length(Codes, Length)
    ),
    (   nth_integer_root_and_remainder(2, Length, Side, 0),
        max_side(Max),
        Side =< Max,
        box_rows_for(Side, BoxRows)
    ->  BoxColumns is Side // BoxRows
    ;   malformed("~d cells make no grid with boxes from 4x4 to 25x25", [Length])
    ),
    string_chars(Text, Chars),
    foldl(parse_cell(Side), Chars, Digits, 0, _).

parse_cell(Side, Char, Digit, Index, Next) :-
    Next is Index + 1,
    symbols_for(Side, Symbols),
    upcase_atom(Char, Upper),
    (   sub_atom(Symbols, Before, 1, _, Upper)
    ->  Digit is Before + 1
    ;   memberchk(Char, ['.', '0'])
    ->  Digit = 0
    ;   Row is Index // Side + 1,
        Column is Index mod Side + 1,
        malformed("r~dc~d: '~w' is not one of ~w or '.'", [Row, Column, Char, Symbols])
    ).

%!  format_solution(+Grid, -Text) is det.

format_solution(grid(BoxRows, BoxColumns, Digits), Text) :-
    Side is BoxRows * BoxColumns,
    symbols_for(Side, Symbols),
    atom_chars(Symbols, Alphabet),
    maplist(symbol_of(Alphabet), Digits, Chars),
    string_chars(Text, Chars).

symbol_of(Alphabet, Digit, Char) :-
    nth1(Digit, Alphabet, Char).

%!  sudoku_solve(?Rows) is semidet.
%!  sudoku_solve(+Rows, -Solved) is semidet.
%   The interview call, on rows of characters. It fails, and so binds nothing, if there is no
%   solution. A malformed board throws a syntax error. sudoku_solve/1 fills the board in place, so
%   its blanks are unbound variables; sudoku_solve/2 takes '.' as well.

sudoku_solve(Rows) :-
    sudoku_solve(Rows, Solved),
    maplist(maplist(fill_blank), Rows, Solved).

sudoku_solve(Rows, Solved) :-
    length(Rows, Side),
    (   nth1(Number, Rows, Row),
        \+ ( length(Row, Side), maplist(cell_char, Row, _) )
    ->  malformed("row ~d must have ~d cells of one character", [Number, Side])
    ;   append(Rows, Cells)
    ),
    maplist(cell_char, Cells, Givens),
    string_chars(Text, Givens),
    parse_puzzle(Text, Puzzle),
    solve(Puzzle, singles, solved(Grid), _),
    format_solution(Grid, Solution),
    string_chars(Solution, Chars),
    maplist(same_length, Rows, Solved),
    append(Solved, Chars).

cell_char(Cell, Char) :-
    (   var(Cell)
    ->  Char = '.'
    ;   atomic(Cell),
        atom_chars(Cell, [Char])
    ).

fill_blank(Cell, Char) :-
    ignore(Cell = Char).

% ---- The program ----

parse_algorithm(Name, Algorithm) :-
    (   atom_string(Algorithm, Name),
        algorithm(Algorithm)
    ->  true
    ;   bad_algorithm
    ).

parse_number(Word, Number) :-
    string_codes(Word, Codes),
    ( Codes = [_] ; Codes = [_, _] ),
    maplist(between(0'0, 0'9), Codes),
    number_codes(Number, Codes).

parse_request(Line, Algorithm, grid(BoxRows, BoxColumns, Digits)) :-
    normalize_space(string(Tidy), Line),
    split_string(Tidy, " ", "", [Name|Words]),
    parse_algorithm(Name, Algorithm),
    (   maplist(parse_number, Words, [BoxRows, BoxColumns|Digits]),
        Side is BoxRows * BoxColumns,
        min_side(Min),
        max_side(Max),
        between(Min, Max, Side),
        length(Digits, Length),
        Length =:= Side * Side,
        maplist(>=(Side), Digits)
    ->  true
    ;   malformed("expected ALGORITHM BOX_ROWS BOX_COLUMNS and a digit for each cell", [])
    ).

%!  answer(+Line, -Words) is det.
%   `solved STEPS MICROSECONDS CELL...` or `unsolvable STEPS MICROSECONDS`.

answer(Line, Words) :-
    parse_request(Line, Algorithm, Puzzle),
    get_time(Start),
    solve(Puzzle, Algorithm, Outcome, Steps),
    get_time(End),
    Microseconds is max(0, round((End - Start) * 1000000)),
    (   Outcome = solved(grid(_, _, Digits))
    ->  Words = [solved, Steps, Microseconds|Digits]
    ;   Words = [unsolvable, Steps, Microseconds]
    ).

%!  serve is det.
%   Answers each line `ALGORITHM BOX_ROWS BOX_COLUMNS CELL...` until the input ends.

serve :-
    prompt(_, ''),
    writeln(ready),
    repeat,
    flush_output,
    read_line_to_string(user_input, Line),
    (   Line == end_of_file
    ->  !
    ;   catch(answer(Line, Words), error(syntax_error(Message), _), Words = [error, Message]),
        atomic_list_concat(Words, ' ', Reply),
        writeln(Reply),
        fail
    ).

%!  run(+Arguments, -Status) is det.
%   Status is 0 if the puzzle is solved, 1 if it is unsolvable, and 2 if it is malformed.

run(['--serve'], 0) :-
    !,
    serve.
run([Text], Status) :-
    !,
    run([Text, singles], Status).
run([Text, Name], Status) :-
    \+ sub_atom(Text, 0, _, _, -),
    !,
    parse_algorithm(Name, Algorithm),
    parse_puzzle(Text, Puzzle),
    (   solve(Puzzle, Algorithm, solved(Grid), _)
    ->  format_solution(Grid, Solution),
        writeln(Solution),
        Status = 0
    ;   writeln(unsolvable),
        Status = 1
    ).
run(_, 2) :-
    writeln(user_error, 'usage: sudoku.pl PUZZLE [backtrack|fewest|singles], or sudoku.pl --serve').

main :-
    on_signal(int, _, default),         % Ctrl-C ends the program and opens no debugger.
    current_prolog_flag(argv, Arguments),
    catch(run(Arguments, Status),
          error(syntax_error(Message), _),
          ( format(user_error, "error: ~w~n", [Message]), Status = 2 )),
    halt(Status).

% Run only as the script that swipl started, so that loading this module does nothing.
:- if(( prolog_load_context(source, File),
        current_prolog_flag(associated_file, Script),
        same_file(File, Script) )).
:- initialization(main, main).
:- endif.
