## Annotating

annotate = 주석
note = 메모
mark = 기호
pen = 펜
undo = 되돌리기
redo = 다시 하기
rub-out = 지우기
side-line = 변화수
next-side-line = 다음 변화수
promote = 위로 올리기
make-main-line = 본 수순으로
delete-from-here = 여기부터 삭제
edit-details = 정보 고치기
not-kept = 저장 안 됨
how-to-draw = 끌면 화살표, 누르면 동그라미입니다.
noted-mark = •
said-noted = 메모 있음
said-arrow = { $colour } 화살표, { $from }에서 { $to }까지
said-circle = { $colour } 동그라미, { $from }
colour-green = 초록색
colour-red = 빨간색
colour-blue = 파란색
colour-yellow = 노란색

## Marks, by their numbers in PGN

mark-1 = 좋은 수
mark-3 = 묘수
mark-5 = 승부수
mark-6 = 의문수
mark-2 = 실수
mark-4 = 큰 실수
mark-18 = 초 승세
mark-14 = 초 우세
mark-10 = 호각
mark-15 = 한 우세
mark-19 = 한 승세

## The engine and the solver

analyse = 분석
engine = 엔진
openings = 포진
depth = 깊이 { $depth }
side-mates-in = { side }: { $count }수 외통
side-wins-in = { side }: { $count }수 만에 승리
no-help-while-live = 온라인 대국 중에는 쓸 수 없습니다.
solve = 박보 풀기
solve-detail = { side }의 가장 빠른 외통 수순을 찾습니다.
solve-any-moves = 모든 수로
solve-checks-only = 연장군으로만
stop = 멈추기
solving = 찾는 중… 살펴본 국면: { $count }
solving-stopped = 멈췄습니다.
no-mate-within = { $count }수 안에는 외통이 없습니다.
no-mate-by-checks-within = { $count }수 안에는 연장군 외통이 없습니다.
solved-by-checks = { side }: 연장군 { $count }수 외통
show-solution = 풀이 보기
copy-problem-link = 문제 링크 복사
must-check = 매 수 장군을 불러야 합니다.
escaped = 이제 수 안에 외통이 없습니다. 무르고 다른 수를 두어 보세요.
no-solution = 이 문제에는 답이 없습니다.

## The editor

edit-position = 기물 배치
study = 연구
play = 대국
tool-move = 이동
tool-remove = 삭제
clear-board = 판 비우기
starting-position = 처음 배치
play-computer-as = 컴퓨터와 두기: 나는 { side }
how-to-shift = 기물을 마음대로 옮기거나, 놓을 기물을 고르세요.
how-to-remove = 삭제할 기물을 누르세요.
how-to-place = 놓을 자리를 누르세요: { $piece }
needs-general = { side }의 궁이 없습니다.
too-many = { $piece }: { $count }개까지만 놓을 수 있습니다.
outside-palace = { $point }의 궁이나 사가 궁성 밖에 있습니다.
in-check-out-of-turn = { side }의 궁이 장군을 받고 있으므로 { side } 차례여야 합니다.
already-mate = { side }의 궁은 이미 외통입니다.
problem-set-up-unreadable = 지난번 기물 배치를 읽을 수 없어 따로 보관했습니다.

## For a class

guess = 다음 수 맞히기
stop-guessing = 맞히기 끝내기
short-stop-guessing = 모두 보기
guess-question = { turn }입니다. 다음 수를 찾아보세요.
guess-right = 정답입니다!
guess-told = 정답
guess-side-line = 변화수입니다.
guess-wrong = 그 수가 아닙니다. 다시 두어 보세요.
guess-over = 마지막 수입니다.
guess-answer = 정답 보기
short-guess-answer = 정답
guess-again = 다시 두기
short-guess-again = 다시 두기
autoplay = 자동 재생
stop-autoplay = 자동 재생 멈추기
board-only = 판만 보기
leave-board-only = 판만 보기 끝내기
hand-out = 나누어 주기
copy-guess-link = 다음 수 맞히기 링크 복사
