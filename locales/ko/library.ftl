# The library, its search, formations and the opening explorer.

## Formations

formations = { $cho } 대 { $han }
formations-paired = { $both }({ pairing })
tag-formation = 포진

## Search

search-games = 찾기: 대국자, 대회, 결과, 포진
search-found = 찾은 기보 { $count }개
search-among = 기보 { $count }개에서 찾기
games-with-position = 이 배치가 나온 기보

## The library

library-loading = 기보를 읽는 중…
importing = 기보 넣는 중: { $count }개
exporting = 기보 내보내는 중: { $count }개
library-stop = 멈추기
imported-new = 내 기보에 { $count }개 넣음
imported-known = 이미 있는 기보 { $count }개
imported-broken = 못 읽은 기보 { $count }개
imported-doubtful = 주의할 기보 { $count }개
imported-stopped = 멈춤
pasted-games = 붙여 넣은 기보
file-detail = 파일 · 기보 { $count }개
file-incomplete = 일부만 넣음: 다시 여세요
has-notes = 메모 있음
remove-file = 이 파일 빼기
ask-remove-file = 이 파일을 내 기보에서 뺄까요?
record-warnings = 기보를 확인하세요

## The explorer

explorer-book = 기보 모음
explorer-none = 여기서 이어지는 기보가 없습니다.
explorer-closed = 대국 중에는 볼 수 없습니다.
explorer-loading = 불러오는 중…
explorer-failed = 포진 자료를 내려받지 못했습니다.
explorer-retry = 다시 시도
explorer-move = { $move }. { $games }판. 초 승 { $cho }%, 한 승 { $han }%.
explorer-credit = POBSIZ/JANGGI_DOT_COM 모음의 23,888판

## Problems

problem-file-over-a-gigabyte = 파일이 1GB보다 큽니다.
problem-too-many-files = 파일을 모두 합치면 256MB보다 큽니다. 나누어 여세요.
problem-library-unchanged = 저장소에서 지우지 못했습니다. 저장 공간이 가득 찼을 수 있습니다.
problem-library-unavailable = 전에 연 기보 일부를 지금 읽을 수 없거나 더 새 버전의 것입니다. 그대로 두었습니다.
problem-library-damaged = 전에 연 기보 일부가 손상되어 따로 보관했습니다. 그 파일을 다시 열면 돌아옵니다.
problem-library-full = 나머지를 넣을 수 없습니다. 연 기보는 1,000,000개, 브라우저에서는 100,000개가 한도입니다. 파일을 먼저 빼세요.
problem-import-interrupted = 파일을 넣는 도중에 게임이 닫혔습니다. 파일을 다시 열면 나머지가 들어갑니다.
problem-import-incomplete = 연 기보 가운데 읽지 못했거나 주의할 것이 있습니다. 파일을 다시 열면 어느 것인지 보입니다.
problem-export-large = 내보낸 파일이 커서 여기서는 다시 열 수 없습니다. 데스크톱 게임은 1GB까지 엽니다.

## Sets

set = 모음
size-of-set = 모음 · { $count }개
kept-set = 내 기보에 보관됩니다
empty-set = 기보를 열고 나누어 주기에서 추가하세요.
position-alone = 배치
add-study-to-set = 기보를 모음에 추가
add-guess-to-set = 다음 수 맞히기로 추가
add-position-to-set = 이 배치만 추가
choose-set = 어느 모음에 추가할까요?
new-set = 새 모음
name-of-set = 모음 이름
rename-set = 이름 바꾸기
added-to-set = 모음에 추가했습니다
open-set = 모음 열기
next-study = 다음 기보
previous-study = 이전 기보
arrange-set = 순서 바꾸기, 빼기
move-up = 위로
move-down = 아래로
remove-from-set = 모음에서 빼기
ask-remove-from-set = 정말 빼기
ask-delete-set = 이 모음을 삭제할까요?
ask-delete-set-detail = 내 기보에 따로 있는 기보는 남고, 나머지는 함께 삭제됩니다.
long-set-link = 링크는 60,000자까지인데 이 모음은 더 깁니다. 파일로 보내세요.
problem-set-unnamed = 모음 이름을 입력하세요.
problem-set-full = 모음에는 기보 100개, 2MB까지 들어갑니다. 기보의 정보는 97개까지입니다.
problem-set-deleted = 삭제되었습니다.
problem-set-unreadable = 모음을 읽을 수 없어 따로 보관했습니다.
