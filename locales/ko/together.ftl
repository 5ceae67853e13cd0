# Reviewing together, and watchers.

review-together = 함께 복기
shared-review = 함께 복기 중
join-review = 복기에 참여
to-the-study = 복기 화면으로
invited-to-position = 친구가 이 배치를 만들었습니다. 나는 { side }입니다.
friend-sees-position = 친구가 배치를 보고 있습니다. 친구가 시작하면 둘 수 있습니다.
invite = 초대하기
accept-rematch = 재대국 수락
friend-here = 친구와 함께
friend-in-review = 함께: { $name }
friend-not-in-review = { $name }: 보고 있지 않음
edits-wait = 친구에게 보낼 변경이 너무 많음
ask-leave-study = 복기한 내용은 내 기보에 남습니다. 돌아오려면 코드 { $code }번으로 들어오세요.

## Watchers

watch-link = 관전 링크
watch-link-detail = 이 링크로 20명까지 관전합니다. 두 사람의 이름이 보이며, 둘 수는 없습니다.
end-watch-link = 관전 끝내기
end-watch-link-again = 다시 누르면 끝냅니다
watchers = 관전 { $count }명
watching = 관전 중
stop-watching = 관전 그만두기
watch-review = 복기 관전
follow-players = 대국자 따라가기
watch-preparing = 대국을 준비하고 있습니다
watch-preparing-detail = 시작하면 여기에 바로 보입니다.
watch-reviewing = 대국자들이 복기하고 있습니다
watch-reviewing-detail = 함께 볼 수 있습니다.
watch-deserted = 대국자가 없습니다
watch-deserted-detail = 돌아오면 이어집니다. 오지 않으면 새 링크를 받으세요.
watch-full = 관전석 20석이 찼습니다
watch-full-detail = 자리가 나면 들어갑니다.
watch-closed = 관전이 끝났습니다
watch-closed-detail = 대국자가 이 링크를 닫았습니다.

## Problems

problem-bad-watch-link = 관전 링크가 잘렸거나 더 새 버전의 것입니다. 대국자에게 다시 받으세요.
problem-edit-refused = 친구의 변경과 합치면 기보나 메모가 너무 길어져, 내 변경 하나를 넣지 못했습니다.
problem-line-kept = 친구가 그 수순에 방금 메모를 써서 지우지 않았습니다.
problem-peer-too-fast = 상대 기기가 변경을 너무 빨리 보냈습니다. 다시 연결될 때까지 무시합니다.
problem-review-unreadable = 이 기기의 함께 복기한 내용이 손상되었거나 더 새 버전의 것입니다. 따로 보관하고 친구의 것을 씁니다.
