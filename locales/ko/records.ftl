continue = 이어 두기
home = 첫 화면
settings = 설정
notation-korean = 한자
notation-algebraic = 알파벳

## Lists

my-games = 내 기보
no-games = 대국을 두면 기보가 모두 여기에 남습니다.
length = { $count }수
played-online = 온라인 대국 ({ side })
search = 기보 { $count }개에서 찾기
no-match = 맞는 기보가 없습니다.
delete = 삭제
ask-delete = 이 기보를 삭제할까요?

## Replay

moves = 수순
review = 복기
looking-back = 지난 수 보는 중
trying-moves = 놓아 보는 중
place-in-game = { $ply }/{ $count }수
back-to-game = 대국으로 돌아가기
back-to-record = 원래 수순으로
play-from-here = 여기서 두기
first-move = 첫 수로
previous-move = 이전 수
next-move = 다음 수
last-move = 마지막 수로
details = 기보 정보
comment = 해설
tag-cho = 초 대국자
tag-han = 한 대국자
tag-event = 대회명
tag-round = 회차
tag-date = 대국일자
tag-site = 대국장소
tag-time-control = 제한시간
tag-result = 대국결과
tag-result-text = 기보에 적힌 결과

## Opening and exporting

open = 기보 열기
open-detail = .gib나 PGN 기보, FEN, 링크를 엽니다. 파일을 끌어다 놓아도 됩니다.
open-detail-no-drop = .gib나 PGN 기보, FEN, 링크를 엽니다.
choose-file = 파일 고르기
paste-here = 또는 여기에 붙여 넣기
open-button = 열기
ask-open = 이 기보를 열까요?
game-records = 기보
export = 내보내기
save-gib = .gib로 저장
save-pgn = PGN으로 저장
export-all = 모두 내보내기
copy-pgn = PGN으로 복사
share-pgn = PGN으로 공유
no-downloads = 이 브라우저에서는 파일을 저장할 수 없습니다. 메모에 보관했다가 ‘기보 열기’에 붙여 넣으세요.
copy-fen = FEN 복사
saved-to-downloads = 파일을 다운로드 폴더나 홈 폴더에 저장했습니다.
long-link = 링크가 길어 메신저에서 잘릴 수 있습니다. 파일이 더 안전합니다.
unwritable = 이 형식에는 { $character } 같은 일부 문자를 담을 수 없습니다. 여기서는 그대로 열리지만 다른 프로그램에는 숫자로 보입니다.

## Problems

broken-game = 읽을 수 없는 기보
problem-at-move = { $number }번째 수({ $quote }): { $cause }
problem-in = ‘{ $quote }’: { $cause }
cause-unreadable = 수로 읽을 수 없습니다.
cause-impossible = 그렇게 갈 수 있는 기물이 없습니다.
cause-ambiguous = 그렇게 갈 수 있는 기물이 둘 이상입니다.
cause-too-long = 기보는 2,000수까지 읽을 수 있습니다.
cause-too-many-moves = 변화수를 합쳐 10,000수까지 둘 수 있습니다.
cause-note-too-long = 메모는 20,000자까지 쓸 수 있습니다.
cause-too-much-text = 한 기보의 메모는 모두 합쳐 300,000자까지입니다.
cause-too-many-shapes = 한 수에 화살표와 동그라미, 기호는 각각 64개까지입니다.
cause-tag-too-long = 이름과 정보는 200자까지 쓸 수 있습니다.
cause-too-many-tags = 기보 정보는 100개까지입니다.
cause-large-game = 기보 하나는 16MB까지입니다.
cause-unclosed-comment = 해설의 괄호가 닫히지 않았습니다.
cause-position = 시작 배치가 올바르지 않습니다.
cause-other-game = 장기 기보가 아닙니다.
cause-damaged-link = 링크가 잘렸거나 손상되었습니다.
cause-newer-link = 더 새 버전이 필요한 링크입니다.
cause-damaged-record = 기보가 손상되었습니다.
cause-newer-record = 더 새 버전이 필요한 기보입니다.
cause-large-link = 링크의 내용이 2MB를 넘습니다. 파일로 받으세요.
cause-unused = 이 부분은 쓰지 않았습니다.
cause-broken-side-line = 둘 수 없는 수여서 변화수를 그 앞까지만 읽었습니다.
cause-moves-in-note = 이 수순은 변화수가 아닌 메모로 남겼습니다.
cause-ranks-from-one = 줄 번호가 0부터인지 1부터인지 알 수 없어 1부터로 읽었습니다. 수순을 확인하세요.
cause-ranks-from-zero = 줄 번호가 0부터인지 1부터인지 알 수 없어 0부터로 읽었습니다. 수순을 확인하세요.
cause-closing-pass = 장군일 때는 한수쉼을 할 수 없어 이 마지막 수는 뺐습니다.
cause-guessed-arrangement = 상차림이 적혀 있지 않고 수순에 맞는 것이 둘 이상입니다. 시작 배치를 확인하세요.
cause-not-arrangement = 상차림이 아니어서 대국자 이름으로 읽었습니다.
cause-guessed-turn = 둘 차례가 적혀 있지 않아 초 차례로 읽었습니다.
cause-unknown-rules = 알 수 없는 규칙입니다.
cause-other-piece = 적힌 기물과 움직인 기물이 다릅니다.
cause-garbled = 읽지 못한 글자가 있습니다. 파일을 UTF-8로 저장해 다시 여세요.
cause-after-passes = pychess는 연속 한수쉼으로 대국을 끝내므로 이 PGN을 받지 않습니다.
cause-through-bikjang = pychess는 빅장으로 대국을 끝내므로 이 PGN을 받지 않습니다.
problem-no-game = .gib나 PGN 기보, FEN, 링크를 찾지 못했습니다.
problem-file-unreadable = 파일을 읽지 못했습니다.
problem-file-too-large = 파일이 64MB보다 큽니다.
problem-file-unwritten = 파일을 저장하지 못했습니다.
problem-no-file-dialog = 이 시스템에는 파일 창이 없습니다. 파일을 끌어다 놓거나 내용을 붙여 넣으세요.
problem-no-file-dialog-or-drop = 이 시스템에는 파일 창이 없습니다. 파일의 내용을 붙여 넣으세요.
problem-nothing-to-export = 내보낼 기보가 아직 없습니다.
problem-font-unavailable = 이름과 해설에 쓸 글꼴을 내려받지 못해 일부 글자가 보이지 않습니다.
