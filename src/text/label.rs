//! The words and sentences that never vary, in every language.

use crate::language::Language;

/// Defines `Label` and `Label::text` from rows of `Name => "English", "Chinese";`. A row that
/// lacks a language does not compile.
macro_rules! labels {
    ($($(#[$attribute:meta])* $name:ident => $english:literal, $chinese:literal;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Label {
            $($(#[$attribute])* $name,)*
        }

        impl Label {
            pub(super) fn text(self, language: Language) -> &'static str {
                match language {
                    Language::English => match self { $(Self::$name => $english,)* },
                    Language::Chinese => match self { $(Self::$name => $chinese,)* },
                }
            }
        }
    };
}

labels! {
    Title => "Tic-tac-toe", "三子棋";
    /// The language's name for itself.
    OwnLanguage => "English", "中文";

    // Menu rows. A label that ends in `About` describes its row.
    Continue => "Continue", "继续对局";
    Play => "Play", "开始游戏";
    PlayAbout => "Start a game against the computer.", "和电脑下一局。";
    TwoPlayers => "Two players", "双人对战";
    TwoPlayersAbout => "Share this keyboard with a friend.", "和朋友共用一个键盘，轮流落子。";
    Game => "Game", "玩法";
    GameAbout => "Enter lists every game.", "按 Enter 查看全部玩法。";
    Level => "Level", "难度";
    Auto => "Auto", "自动";
    YourGames => "Your games", "我的对局";
    YourGamesAbout =>
        "See your progress, and review any game.",
        "看看你的进步，每局都能复盘。";
    Statistics => "Statistics", "战绩";
    Language => "Language", "语言";
    LanguageAbout => "Switch between English and Chinese.", "切换中文和英文 (English)。";
    Quit => "Quit", "退出";
    QuitAbout => "An unfinished game waits for your return.", "没下完的棋，下次可以接着下。";
    Exit => "Exit", "退出";
    Back => "Back", "返回";
    WhoGoesFirst => "Who goes first?", "谁先走？";
    WhichGame => "Which game?", "选择玩法";
    HasUnfinished => " (unfinished)", "（未下完）";
    CustomSize => "Custom size", "自定义棋盘";
    CustomSizeAbout => "Any board from 3x3 to 19x19.", "从 3x3 到 19x19，大小随你定。";
    Columns => "Columns", "列数";
    Rows => "Rows", "行数";
    InARow => "In a row", "连子数";
    UseThisBoard => "Use this board", "就用这个棋盘";
    SizeLimits =>
        "Sides are 3 to 19. A line is 3 to 8, and at most the longer side.",
        "边长为 3 到 19；连子数为 3 到 8，且不能超过长边。";

    // Around the board.
    PressANumber => "Press a number to take that cell.", "按数字键，就下在那一格。";
    TypeACell => "To type a cell, press : or ; first, like ;c2.", "要输入坐标，请先按 : 或 ;，如 ;c2。";
    NoSuchKey => "That key does nothing here.", "这个键在这里没有用。";
    NothingPlayed => "No move was made.", "没有落子。";
    HowToMove => "Move with the arrows and Enter, or a number.", "请用方向键和 Enter，或按数字键落子。";
    PressDigitAlone => "Press the cell's number again, by itself.", "请再单独按一次那一格的数字。";
    Result => "Result", "结果";
    EvenlyMatched => "Evenly matched!", "势均力敌！";
    GoodTry => "Good try!", "别灰心！";
    PlayAgainOffer => "Enter or a click plays again.", "按 Enter 或点击棋盘再来一局。";
    HelpStopsAuto =>
        "With help, this game won't change your Auto step.",
        "用了辅助，这局不影响自动难度。";
    Players => "Players", "比分";
    NotScored => "Not scored a second time.", "重下的这一局不再计分。";
    Moves => "Moves", "棋谱";
    Draws => "Draws", "和棋";
    Cell => "Cell", "坐标";
    Hint => "Hint", "提示";
    Analysis => "Analysis", "分析";
    Better => "better", "更好";
    OnlyDraw => "Only one move holds the draw.", "只有一手能守和。";
    BestMoves => "Best", "候选";
    OthersLose => "All other moves lose.", "其余下法都会输。";
    ExpectedLine => "Expected", "预想变化";
    FullStop => ".", "。";
    Coach => "Coach", "讲解";
    Judging => "Judging this move", "正在分析这一手";
    Legend => "+ win, = draw, - loss.", "+ 胜，= 和，- 负。";
    CountLegend =>
        "What each cell leads to if both sides then play their best.",
        "双方都不出错时，下在每一格的结果。";
    Thinking => "The computer is thinking", "电脑正在思考";
    CoachThinking => "Looking for the best move", "正在寻找最佳下法";
    ReviewTeaser => "Press v to review.", "按 v 复盘。";
    FindBetter => "Enter: find a better move!", "按 Enter，找找更好的一手！";
    YourTry => "Try moves for both sides. The coach judges each.", "双方的棋都可以试下，每手都有点评。";
    TryFromHere => "Enter tries moves from here.", "按 Enter 从这里试下。";
    TryAgain => "u takes it back.", "按 u 收回这一手。";
    GoodMove => "Yes!", "对了！";
    SideLine => "Side line", "变化";
    ShowWinOffer => "w shows the whole win.", "按 w 看完整的取胜过程。";
    NoMovesPlayed => "No move has been played from this position.", "这个局面之后没有下过棋。";
    StepOnOffer => "r plays the next move.", "按 r 看下一手。";
    SideLineOffer => "r shows your side line.", "按 r 查看你试下的变化。";
    Unproven => "not proven", "还没算清";

    // Help and statistics.
    Rules => "Rules", "规则";
    Keys => "Keys", "按键";
    EditingHelp =>
        "While you type, Left, Right, Home, End, Delete, Ctrl-U and Ctrl-W edit the line.",
        "输入时可以用左右方向键、Home、End、Delete、Ctrl-U 和 Ctrl-W 修改。";
    Won => "won", "胜";
    Drawn => "drawn", "和";
    Lost => "lost", "负";
    Helped => " (helped)", "（有辅助）";
    Unscored => " (unscored)", "（不计分）";
    Unfinished => "Unfinished", "未下完";
    AutoSteps => "Steps of Auto, the latest last", "自动难度的级数，最近的在最后";
    RecentGames => "Recent games", "最近对局";
    UnfinishedGames => "Games left unfinished, as lists to open", "没下完的对局（可以当作棋谱打开）";
    AllGames => "All", "全部";
    Date => "Date", "日期";
    YourSide => "You", "你执";
    Opponent => "Opponent", "对手";
    Length => "Moves", "手数";
    NoGamesYet => "No finished games yet.", "还没有下完的对局。";
    Loading => "Reading your games", "正在读取对局";

    // Lessons and puzzles.
    Learn => "Learn", "学棋";
    LearnAbout =>
        "Lessons and puzzles: ten minutes to never losing.",
        "课程和习题：十分钟学会不输棋。";
    Lesson => "Lesson", "课程";
    Lessons => "Lessons finished", "已学完的课";
    Puzzle => "Puzzle", "习题";
    Puzzles => "Puzzles", "习题";
    PuzzlesAbout => "Find the win, in any of the games.", "找出取胜的下法，每种玩法都有题。";
    WhichPuzzles => "Puzzles in which game?", "做哪种玩法的习题？";
    PuzzlesSolved => "Puzzles solved", "已解出的习题";
    DailyPuzzle => "Today's puzzle", "每日一题";
    DailyAbout => "The same for everyone.", "所有人做同一道题。";
    EarlierPuzzle => "The puzzle of the day", "往期题目";
    ThisWeek => "This week", "本周";
    DaysSolved => "solved", "已解";
    NoneSolved => "none solved yet", "还没解出一题";
    NotInStreak => "An earlier day does not add to your streak.", "补做的题不算连续天数。";
    AnswerWasShown => "The answer was shown.", "看了答案。";
    CopyResultOffer => "y copies your result.", "按 y 复制成绩。";
    MissedDefence => "A threat to stop", "防守题";
    MissedWins => "Your missed wins", "错过的胜机";
    MissedAbout =>
        "Wins and defences that you missed in your games, and failed or skipped puzzles.",
        "对局中错过的胜机和防守，还有做错或跳过的题。";
    New => "new", "新题";
    AnswerSeen => "answer seen", "已看答案";
    Done => "done", "已完成";
    Card => "The card", "要诀";
    CardAbout => "The whole course on one page.", "一页看完整套课程。";
    CardTitle => "go down the list", "从上往下，能用哪条用哪条";
    CardLegend => "In the pictures you are X, and * is your move.", "图中 X 是你，* 是该下的地方。";
    CardKeepOff => "! is a danger.", "! 是危险的地方。";
    CardNineBoards => "Pictures 1 to 3 show the nine boards.", "前三幅图画的是九块棋盘。";
    CardOldest => "A small letter vanishes next.", "小写字母是快消失的棋子。";
    Rival => "your rival", "对手";
    KeepGoing => "Keep going: the win is on its way.", "接着下，就快赢了。";
    BlocksOnlyOne => "You can block only one.", "你只挡得住一个。";
    ExamGameHeld => "You held Expert to a draw.", "你和专家下成了和棋。";
    WhatNext => "What next?", "接下来做什么？";
    ReadyForAGame => "Well done. Now try it in a real game!", "真棒，去实战中试试吧！";
    AnswerOffer => "t again shows the answer.", "再按 t 看答案。";
    CellIsTaken => "That cell is taken.", "这一格已经有棋子了。";
    CellIsStillTaken =>
        "That cell is still taken: its mark vanishes only after this move.",
        "这一格还占着：下完这一手，那颗棋子才会消失。";
    LessonKeyOffer => "Press t, or click here.", "按 t 或点这里去学。";
    PlainLessonOffer => "Type lesson to take it.", "输入 lesson 去学这一课。";
    MakingPuzzle => "Making a puzzle", "正在出题";
    PuzzlesGetLonger => "They get longer as you solve them.", "越往后做，步数越多。";
    PuzzleCounting => "Only your own moves are counted.", "只计你的步数。";
    PuzzleIsBack => "You failed or skipped this puzzle before.", "这题你以前做错或跳过了。";
    QueueEmpty =>
        "There is no missed win or defence, and no failed puzzle.",
        "现在没有错过的胜机或防守，也没有错题。";
    QueueRoundOver =>
        "That is all for this round. The unsolved ones will come back.",
        "这一轮做完了，没解出的以后还会出现。";
    DoTakeBack => "take back", "收回";
    DoRestart => "start again", "重下";
    PlainLessonCommands =>
        "Commands: nudge gives a clue, hint shows the answer, help shows the card, menu, quit.",
        "命令：nudge 思路，hint 答案，help 要诀，menu 菜单，quit 退出。";
    Solved => "Solved!", "解出来了！";
    LessonDone => "That finishes this lesson.", "这一课学完了。";
    LessonNotDone =>
        "You saw most of the answers. Play this lesson again to finish it.",
        "这一课你大多看了答案，自己再做一遍才算学完。";
    NotCounted =>
        "With the answer shown, it does not count.",
        "看过答案，这题不计入成绩。";
    AnswerForfeits =>
        "If you see the answer, this puzzle will not count.",
        "看了答案，这题就不计入成绩。";
    WatchOffer => "Watch what happens.", "看看接下来会怎样。";
    TakeBackOffer => "Enter or a click takes it back.", "按 Enter 或点击收回这一手。";
    RestartOffer => "Enter starts this game again.", "按 Enter 重下这一局。";
    GoOnOffer => "Enter or a click goes on.", "按 Enter 或点击继续。";
    TakenBack => "The move is taken back.", "这一手已收回。";
    PlayedAgain => "The move is played again.", "这一手已恢复。";
    Restarted => "The game starts again.", "这一局重新开始。";
    BestUnhelped => "Best with no help", "无辅助的最好成绩";
    DoNext => "next", "继续";
    DoDayBefore => "day before", "前一天";
    DoLesson => "lesson", "课程";
    DoSkip => "skip", "换一题";
    PlainPracticeCommands =>
        "Commands: nudge gives a clue, hint shows the answer, new skips a puzzle, menu, quit.",
        "命令：nudge 思路，hint 答案，new 换一题，menu 菜单，quit 退出。";
    PlainEarlierOffer => "Type earlier for the puzzle of the day before.", "输入 earlier 做前一天的题。";

    // Opening and copying a game, and playing with a screen reader.
    Open => "Open a game", "打开棋谱";
    OpenHelp =>
        "Type or paste its moves, like 1. a1 b2 2. c3 or a1b2c3. For another game, \
         begin with its name, like gomoku: h8 i9.",
        "输入或粘贴棋谱，如 1. a1 b2 2. c3 或 a1b2c3。别的玩法请在开头写上名称，如 gomoku: h8 i9。";
    OpenAsOtherGame => "Enter opens it as that game.", "再按 Enter 就按那种玩法打开。";
    ListNotCell =>
        "That is more than one move. Enter again opens it as another game.",
        "这不止一手棋。再按 Enter 会把它当作另一局打开。";
    EndOfList => "An empty line ends the list.", "输入空行表示结束。";
    UseFile => "To read a file, use --file.", "要读取文件，请用 --file。";
    // A terminal does not say whether it took the text.
    CopyOffered => "Offered to your terminal's clipboard.", "已尝试复制到剪贴板。";
    CopyPrinted => "It is printed in full when you quit.", "退出后会完整显示一遍。";
    DoOpen => "open", "打开";
    DoOpenGame => "open a game", "打开棋谱";
    DoCopy => "copy", "复制";
    PlainQuestions =>
        "Ask: board, moves, marks, row 8, column h, around h8. \
         noboard turns the drawing off or on.",
        "查询：board 棋盘，moves 棋谱，marks 棋子，row 8 行，column h 列，around h8 周围。\
         noboard 盲棋，开关棋盘图。";
    DrawingOff =>
        "The board is no longer drawn. Moves are announced.",
        "不再显示棋盘，只播报落子。";
    DrawingOn => "The board is drawn again.", "重新显示棋盘。";

    // Commands that are typed in plain mode.
    WordBoard => "board", "棋盘";
    WordMoves => "moves", "棋谱";
    WordMarks => "marks", "棋子";
    WordRow => "row", "行";
    WordColumn => "column", "列";
    WordAround => "around", "周围";
    WordNudge => "nudge", "思路";
    WordEarlier => "earlier", "前一天";
    WordNoBoard => "noboard", "盲棋";

    // Names of keys.
    KeyArrows => "Arrows", "方向键";
    KeySpace => "Space", "空格";

    // The footer's word for what a key does. Plain mode takes some of them as commands.
    DoMove => "move", "移动";
    DoChoose => "choose", "确定";
    DoChange => "change", "调整";
    DoPlace => "place", "落子";
    DoPlayAgain => "rematch", "再来一局";
    DoPlayOn => "play on", "接着下";
    DoTry => "try", "试下";
    DoStepBack => "undo", "后退";
    DoStepOn => "redo", "前进";
    DoStudy => "study", "研究";
    DoShowWin => "show the win", "演示胜法";
    DoNextMistake => "next mistake", "下一处失误";
    DoShow => "show", "答案";
    DoStep => "step", "逐手看";
    DoScroll => "scroll", "滚动";
    DoLevel => "level", "难度";
    DoUndo => "undo", "悔棋";
    DoRedo => "redo", "恢复";
    DoHint => "hint", "提示";
    DoAnalysis => "analysis", "分析";
    DoReview => "review", "复盘";
    DoNewGame => "new", "新局";
    DoMenu => "menu", "菜单";
    DoBack => "back", "返回";
    DoHelp => "help", "帮助";
    DoQuit => "quit", "退出";
    DoType => "type a cell", "输入坐标";
    DoClose => "close", "取消";

    // Help's line for a key.
    PlaceHelp => "place a mark at the cursor", "在光标处落子";
    DigitHelp => "place a mark: 1 is top left, and 9 bottom right", "直接落子：1 是左上角，9 是右下角";
    PromptHelp => "type a cell, like b2, or paste a game", "输入坐标落子，如 b2，或粘贴棋谱";
    RowEndsHelp => "go to either end of the row", "跳到这一行的两端";
    GameEndsHelp => "go to the first or the last move", "跳到第一手或最后一手";
    ListEndsHelp => "go to either end of the list", "跳到列表的两端";
    TabsHelp => "go to the next or the previous tab", "切换到下一页或上一页";
    LevelHelp => "next difficulty", "切换难度";
    AnalysisHelp => "analysis on or off", "打开或关闭分析";
    ReviewHelp => "review the game, and try other moves", "复盘，并试下别的变化";
    TryHelp => "try another move", "试下别的下法";
    ShowHelp => "show the best move", "显示最佳下法";
    StepHelp => "step through the game", "一手一手地看这局棋";
    PlayOnHelp => "play on from this position", "从这个局面接着下";
    NewGameHelp => "new game", "重开一局";
    CopyHelp => "copy, to send to a friend", "复制，可以发给朋友";
    ScrollHelp => "scroll the list", "滚动列表";
    MenuHelp => "go to the menu, keeping the game", "回到菜单，保留对局";
    QuitHelp => "quit, keeping the game", "退出，保留对局";

    // Plain mode.
    PlainModeChosen =>
        "No full-screen terminal here, so playing in plain text.",
        "这里无法使用全屏界面，已改用纯文本模式。";
    PlainCommands =>
        "Commands: undo, redo, hint, analysis, review, level, new, menu, help, quit.",
        "命令：undo 悔棋，redo 恢复，hint 提示，analysis 分析，review 复盘，level 难度，\
         new 新局，menu 菜单，help 帮助，quit 退出。";
    PlainReviewOffer => "Type review to go over the game.", "输入 review 可以复盘。";
    PlainCustomSize =>
        "For any other board, type columns, rows and line length, like 7x6x4.",
        "想用别的棋盘，请输入列数、行数和连子数，如 7x6x4。";
    ChoicePrompt => "Your choice: ", "请选择：";
    NothingToReview => "There is no finished game to review yet.", "还没有可以复盘的对局。";
    NotInAGame => "That works only during a game.", "这个命令只能在对局中使用。";
}
