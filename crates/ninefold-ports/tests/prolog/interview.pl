% The interview call, from a program that loads the solver.
:- use_module(library(plunit)).
:- use_module('../../prolog/sudoku').

board(Rows, Board) :-
    maplist(atom_chars, Rows, Board).

:- begin_tests(interview).

test(gives_the_solved_board, Solved == Expected) :-
    board(['2...', '....', '....', '...0'], Board),
    board(['2134', '3412', '1243', '4321'], Expected),
    sudoku_solve(Board, Solved).

test(binds_the_blanks, Board == Expected) :-
    Board = [['2', _, _, _], [_, _, _, _], [_, _, _, _], [_, _, _, _]],
    board(['2134', '3412', '1243', '4321'], Expected),
    sudoku_solve(Board).

test(fails_on_an_unsolvable_board, fail) :-
    board(['12..', '....', '...3', '...4'], Board),
    sudoku_solve(Board, _).

test(refuses_a_ragged_board, error(syntax_error(_))) :-
    board(['....', '...', '.....', '....'], Board),
    sudoku_solve(Board, _).

:- end_tests(interview).
